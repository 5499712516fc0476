package dev.tilemax.judge.problem;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.tilemax.host.plugin.SolverCatalog;
import jakarta.inject.Singleton;
import java.util.List;

/** Wires the source of right answers, for the commands that need one. */
public final class ProblemModule extends AbstractModule {
    @Provides
    @Singleton
    static Oracle oracle(SolverCatalog catalog) {
        return new Oracle(catalog.find("hard", List.of()));
    }
}
