package dev.tilemax.judge.explain;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.tilemax.judge.explain.diagnosis.Diagnosis;
import dev.tilemax.judge.explain.mistake.MistakeVariant;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.Outline;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.probe.ProbedCopy;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.explain.trace.FalseStep.Culprit;
import dev.tilemax.judge.explain.trace.FalseStep.StepKind;
import dev.tilemax.judge.explain.trace.TraceResult;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Messages;
import dev.tilemax.spi.Search;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the lines to mend in a source that failed. Of several places, it takes the one that runs confirm best.
 *
 * @param passed the cases that the program got right
 */
record Locator(BuiltProgram built, Limits limits, int depth, List<Trial> passed) {
    /**
     * What was found.
     *
     * @param line a single line about which there is something to say, whether or not it is the place
     */
    record Located(Optional<Cause.FaultyLine> line, Optional<CodeRange> place) {
        static final Located NOWHERE = at(Optional.empty());

        static Located at(Optional<CodeRange> place) {
            return new Located(Optional.empty(), place);
        }

        static Located atLine(String fault, Optional<SourceLine> line) {
            return new Located(line.map(found -> new Cause.FaultyLine(fault, found)), line.map(SourceLine::range));
        }
    }

    /** If the last line is a lone tile or was cut off, the first statement to print is one too many. Otherwise the last is. */
    Located extraOutput(Trial trial) {
        List<Function> prints = ProbedCopy.build(built, trial.board().size(), depth, limits)
                .flatMap(copy -> copy.run(trial.board()))
                .map(CallLog::prints)
                .orElse(List.of());
        Long last = Longs.tryParse(trial.output().substring(trial.output().lastIndexOf('\n') + 1));
        boolean endsWithATile = last != null && Long.bitCount(last) <= 1;
        List<Function> suspects = endsWithATile || trial.verdict() == Verdict.OLE ? prints : Lists.reverse(prints);
        Optional<SourceLine> line = suspects.stream()
                .findFirst()
                .flatMap(print -> SourceLine.of(
                        built.sources(), print.file(), print.code().line(), Messages.get("output.remove")));
        return Located.atLine("output", line);
    }

    Located wrongNumber(Finding finding, TraceResult trace) {
        Diagnosis diagnosis = finding.diagnosis();
        Outline outline = new Outline(built.sources());
        Optional<CodeRange> search = trace.search().map(Function::lines).or(outline::search);
        Optional<CodeRange> withCopies =
                search.map(lines -> outline.withHelpers(lines, helper -> Mistakes.mayShareRows(helper.text())));
        Optional<Culprit> culprit = trace.falseStep().flatMap(FalseStep::culprit);
        Optional<CodeRange> ofStep = culprit.map(Culprit::lines)
                .map(lines -> search.equals(Optional.of(lines)) ? withCopies.orElseThrow() : lines);
        if (diagnosis.names(Mistakes.IN_A_COPY)) {
            return Located.at(withCopies);
        } else if (diagnosis.names(Mistakes.IN_SEARCH_OR_MOVE)) {
            return Located.at(search.map(lines -> outline.withHelpers(lines, helper -> true)));
        } else if (diagnosis.blamesAMove()) {
            // A mistake that every direction has is not in the branch of one, if that only calls the code that merges.
            boolean shared = diagnosis.mistakes().stream()
                            .anyMatch(mistake -> mistake.directions().equals(MistakeVariant.EVERY_DIRECTION))
                    && culprit.isPresent()
                    && !culprit.flatMap(Culprit::function).map(Function::lines).equals(ofStep);
            Optional<CodeRange> move = ofStep.map(
                            lines -> shared && outline.mergingLoops(lines).isEmpty()
                                    ? outline.mergingFunctions().map(lines::and).orElse(lines)
                                    : lines)
                    .or(outline::mergingFunctions);
            return Located.at(move.filter(any -> diagnosis.names(Mistakes.IN_A_MERGE))
                    .flatMap(outline::mergingLoops)
                    .or(() -> move));
        }
        boolean named = !diagnosis.mistakes().isEmpty();
        int made = named
                ? depth + diagnosis.extraMoves()
                : trace.shows(StepKind.ILLEGAL_MOVE) ? depth : trace.deepest().orElse(depth);
        Trial wrong = finding.counterexample();
        if (made != depth && depth != Search.UNLIMITED) {
            List<Trial> trials = Stream.concat(
                            Stream.of(wrong), Lists.reverse(passed).stream().limit(2))
                    .toList();
            Optional<SourceLine> limit = MoveLimit.toMend(built, search, made, depth, trials);
            if (limit.isPresent()) {
                return Located.atLine("limit", limit);
            }
        }
        Optional<CodeRange> place =
                ofStep.or(() -> search.filter(any -> named || (trace.reading().isPresent() && made > depth)));
        return named && made == depth ? Located.at(place) : withUnsafeCode(wrong, trace, place);
    }

    /**
     * Has C and C++ checked for invalid accesses and unset variables, and weighs what that finds against the place
     * that the trace gives. Many programs read past an array and come to no harm. So a line that does so on a board that
     * passed too gives way, unless it is in a search whose moves were all legal. A warning, which no run has confirmed,
     * gives way to any fault in the moves.
     */
    private Located withUnsafeCode(Trial wrong, TraceResult trace, Optional<CodeRange> traced) {
        Optional<BuiltProgram> checked = built.withSanitizers();
        Optional<SourceLine> line = checked.flatMap(copy -> CrashSites.stoppedAt(copy, wrong.board()));
        if (line.isEmpty()) {
            Located warned = Located.atLine("warning", CrashSites.warning(built));
            return new Located(
                    warned.line,
                    traced.filter(any -> !trace.shows(StepKind.WRONG_MAXIMUM))
                            .or(warned::place)
                            .or(() -> traced));
        }
        Located unsafe = Located.atLine("memory", line);
        boolean inTheSearch = !trace.shows(StepKind.ILLEGAL_MOVE)
                && trace.search()
                        .filter(search -> search.lines().holds(line.get().range()))
                        .isPresent();
        boolean givesWay = traced.isPresent()
                && !inTheSearch
                && Streams.findLast(passed.stream())
                        .flatMap(right -> CrashSites.stoppedAt(checked.orElseThrow(), right.board()))
                        .isPresent();
        return givesWay ? new Located(unsafe.line, traced) : unsafe;
    }
}
