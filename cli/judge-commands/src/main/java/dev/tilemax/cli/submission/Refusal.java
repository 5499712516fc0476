package dev.tilemax.cli.submission;

import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.message.Messages;
import java.util.List;

/** What was handed in holds no program that can be judged. Unlike any other failure, this is the learner's doing. */
public final class Refusal extends Failure {
    private static final long serialVersionUID = 1;

    Refusal(String key, Object... arguments) {
        super(ExitCode.BAD_INPUT, List.of(Messages.get("handIn." + key, arguments)));
    }
}
