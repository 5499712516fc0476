package dev.tilemax.cli;

import dev.tilemax.cli.bench.BenchCommand;
import dev.tilemax.cli.bench.BenchOptions;
import dev.tilemax.cli.catalog.SolversCommand;
import dev.tilemax.cli.catalog.SolversOptions;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.gen.GenCommand;
import dev.tilemax.cli.gen.GenOptions;
import dev.tilemax.cli.judge.JudgeCommand;
import dev.tilemax.cli.judge.JudgeOptions;
import dev.tilemax.cli.replay.ReplayCommand;
import dev.tilemax.cli.replay.ReplayOptions;
import dev.tilemax.cli.solve.SolveCommand;
import dev.tilemax.cli.solve.SolveOptions;
import java.util.List;

/** A command's two halves: the options that picocli fills in, and the action that Guice builds. */
record Subcommand<O>(String name, Class<O> options, Class<? extends Action<O>> action) {
    /** What runs when no command is named. */
    static final Subcommand<SolveOptions> SOLVE = new Subcommand<>("", SolveOptions.class, SolveCommand.class);

    static final List<Subcommand<?>> NAMED = List.of(
            new Subcommand<>("solvers", SolversOptions.class, SolversCommand.class),
            new Subcommand<>("replay", ReplayOptions.class, ReplayCommand.class),
            new Subcommand<>("bench", BenchOptions.class, BenchCommand.class),
            new Subcommand<>("judge", JudgeOptions.class, JudgeCommand.class),
            new Subcommand<>("gen", GenOptions.class, GenCommand.class));
}
