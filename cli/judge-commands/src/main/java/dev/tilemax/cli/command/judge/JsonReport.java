package dev.tilemax.cli.command.judge;

import com.google.common.collect.Iterables;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.io.Json;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.explain.Cause;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.explain.Pruning;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Survey;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.message.Message;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Judgements for scripts, in English: one line each, with the same keys for every verdict.
 *
 * @param caseWarnings what was odd about the cases
 */
record JsonReport(List<Message> caseWarnings) {
    private static final String EVERY_DIRECTION = "LRUD";

    /** Adds the report to the fields that say whose it is, and returns the line. */
    String of(Json json, Report report, List<Message> warnings) {
        CasesRun cases = report.cases();
        Map<String, String> mistakes = new LinkedHashMap<>();
        report.causes(Cause.LocalFile.class).forEach(file -> mistakes.put(file.id(), EVERY_DIRECTION));
        report.causes(Cause.KnownMistake.class)
                .forEach(known ->
                        mistakes.put(known.mistake().id(), known.mistake().letters()));
        Optional<SourceLine> line = Stream.concat(
                        report.causes(Cause.LocalFile.class).map(Cause.LocalFile::line),
                        report.causes(Cause.FaultyLine.class).map(Cause.FaultyLine::line))
                .findFirst();

        Stream<Message> clues = report.causes(Cause.Clue.class).map(Cause.Clue::text);
        Stream<Pruning> advice = report.causes(Cause.Slow.class)
                .flatMap(slow -> slow.advice().stream())
                .flatMap(given -> given.missing().stream());

        json.add("verdict", report.verdict().name())
                .add("cases", cases.count())
                .add("passed", cases.passed())
                .add("counterexample", report.finding().map(JsonReport::counterexample))
                .add("diagnosis", mistakes.size() == 1 ? Iterables.getOnlyElement(mistakes.keySet()) : null)
                .add("diagnoses", Iterables.transform(mistakes.entrySet(), JsonReport::diagnosis))
                .add("clues", clues.toList())
                .add("line", line.map(JsonReport::line))
                .add("place", report.place().map(JsonReport::place))
                .add("trace", report.falseStep().map(JsonReport::trace));
        report.causes(Cause.ByLastNumber.class)
                .forEach(last -> json.add("byLastNumber", counterexample(last.finding())));
        report.causes(Cause.AtLowerDepth.class).forEach(copy -> json.add("atLowerDepth", atLowerDepth(copy)));
        json.add("advice", advice.map(Pruning::id).toList())
                .add("optimal", report.survey().map(JsonReport::optimal))
                .add("slowestMillis", cases.slowestTime().toMillis())
                .add("officialLimitMillis", report.limits().officialTime().map(Duration::toMillis))
                .add("peakMemoryBytes", cases.peakMemory().stream().boxed().findAny())
                .add("compilerOutput", report.compilerOutput().orElse(Message.verbatim("")))
                .add("tool", report.tool())
                .add("warnings", Iterables.concat(caseWarnings, warnings));
        return json + "\n";
    }

    private static Json counterexample(Finding finding) {
        Trial trial = finding.counterexample();
        return new Json()
                .add("board", trial.board())
                .add("expected", trial.expected().best())
                .add("got", trial.output())
                .add("moves", Direction.letters(trial.expected().moves()))
                .add("minimal", finding.shrinking() == Finding.Shrinking.COMPLETE)
                .add("fault", trial.fault().orElse(Message.verbatim("")))
                .add("errorOutput", trial.errorOutput());
    }

    private static Json diagnosis(Map.Entry<String, String> mistake) {
        return new Json().add("id", mistake.getKey()).add("directions", mistake.getValue());
    }

    private static Json line(SourceLine line) {
        return new Json().add("number", line.number()).add("text", line.text()).add("file", line.file());
    }

    private static Json place(CodeRange lines) {
        return new Json().add("file", lines.file()).add("first", lines.first()).add("last", lines.last());
    }

    private static Json trace(FalseStep step) {
        Optional<Function> function = step.culprit().flatMap(FalseStep.Culprit::function);
        Json json = new Json()
                .add("kind", step.kind().id())
                .add("function", function.map(Function::name))
                .add("line", function.map(Function::line))
                .add("file", function.map(Function::file))
                .add("before", step.before());
        step.move().ifPresent(move -> json.add("move", Direction.letters(List.of(move))));
        step.expected().ifPresent(board -> json.add("expected", board));
        step.after().ifPresent(cells -> json.add("after", cells.toRows()));
        return json;
    }

    private static Json atLowerDepth(Cause.AtLowerDepth copy) {
        return new Json()
                .add("depth", copy.depth())
                .add("line", line(copy.constant()))
                .add("counterexample", counterexample(copy.finding()));
    }

    private static Json optimal(Survey survey) {
        return new Json().add("on", survey.passed()).add("of", survey.run()).add("largestSize", survey.largestSize());
    }
}
