package dev.tilemax.host;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;
import dev.tilemax.host.plugin.PluginSettings;
import dev.tilemax.host.plugin.ServiceLoaderDiscovery;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverDiscovery;
import dev.tilemax.host.plugin.Warnings;
import dev.tilemax.host.run.SolverHost;

/** Binds the host's interfaces to the process that it runs in. */
public final class HostModule extends AbstractModule {
    private final Warnings warnings;

    public HostModule(Warnings warnings) {
        this.warnings = warnings;
    }

    @Override
    protected void configure() {
        bind(Warnings.class).toInstance(warnings);
        bind(Environment.class).to(Environment.OfThisProcess.class);
        bind(PluginSettings.class).to(EnvironmentSettings.class);
        bind(SolverDiscovery.class).to(ServiceLoaderDiscovery.class);
        bind(SolverCatalog.class).in(Scopes.SINGLETON);
        bind(SolverHost.class).in(Scopes.SINGLETON);
    }
}
