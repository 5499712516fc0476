package dev.tilemax.cli.command.problem;

import com.google.inject.Module;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.Converters;
import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.problem.ProblemModule;
import java.util.List;
import picocli.CommandLine;

/** A command that takes a {@link Problem}, and needs its right answers. */
public abstract class ProblemCommand extends Subcommand {
    protected ProblemCommand(String name, Class<? extends Action> action) {
        super(name, action);
    }

    @Override
    public List<Module> modules() {
        return List.of(new ProblemModule());
    }

    @Override
    protected void configure(CommandLine parser) {
        parser.registerConverter(
                Problem.class,
                text -> Problem.named(text)
                        .orElseThrow(() -> Converters.refusal(text, "easy (12100) or hard (12094)")));
    }
}
