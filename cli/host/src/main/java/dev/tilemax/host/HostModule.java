package dev.tilemax.host;

import com.google.inject.Binder;
import com.google.inject.Module;
import com.google.inject.Scopes;
import dev.tilemax.host.plugin.PluginSettings;
import dev.tilemax.host.plugin.ServiceLoaderDiscovery;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverDiscovery;
import dev.tilemax.host.plugin.Warnings;
import dev.tilemax.host.run.SolverHost;

/** Binds the host's interfaces. With AbstractModule, Guice would scan that class's methods at every start. */
public final class HostModule implements Module {
    private final Warnings warnings;

    public HostModule(Warnings warnings) {
        this.warnings = warnings;
    }

    @Override
    public void configure(Binder binder) {
        binder.bind(Warnings.class).toInstance(warnings);
        binder.bind(Environment.class).to(Environment.OfThisProcess.class);
        binder.bind(PluginSettings.class).to(EnvironmentSettings.class);
        binder.bind(SolverDiscovery.class).to(ServiceLoaderDiscovery.class);
        binder.bind(SolverCatalog.class).in(Scopes.SINGLETON);
        binder.bind(SolverHost.class).in(Scopes.SINGLETON);
    }
}
