package dev.tilemax.cli.judge;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.judge.contestant.Trial;
import dev.tilemax.cli.judge.diagnosis.Mistake;
import dev.tilemax.cli.terminal.Json;
import java.util.List;
import java.util.Optional;

/** A judgement for scripts: one line, with the same keys for every verdict. */
final class JsonReport {
    private JsonReport() {}

    static String of(Judgement judgement, List<String> warnings) {
        Optional<Finding> finding = judgement.finding();
        JsonObject json = new JsonObject();
        json.addProperty("verdict", judgement.verdict().name());
        json.addProperty("cases", judgement.tally().cases());
        json.add("counterexample", finding.map(JsonReport::counterexample).orElse(null));
        json.addProperty(
                "diagnosis", finding.flatMap(Finding::mistake).map(Mistake::id).orElse(null));
        json.add("clues", strings(finding.map(Finding::clues).orElse(List.of())));
        json.addProperty("slowestMillis", judgement.tally().slowestTime().toMillis());
        json.addProperty("compilerOutput", judgement.compilerOutput());
        json.add("warnings", strings(warnings));
        return json + "\n";
    }

    private static JsonObject counterexample(Finding finding) {
        Trial trial = finding.counterexample();
        JsonObject json = new JsonObject();
        json.add("board", Json.board(trial.board()));
        json.addProperty("expected", trial.expected().best());
        json.addProperty("got", trial.output());
        json.addProperty("moves", Direction.letters(trial.expected().moves()));
        json.addProperty("minimal", finding.shrinking() == Finding.Shrinking.COMPLETE);
        json.addProperty("fault", trial.fault());
        json.addProperty("errorOutput", trial.errorOutput());
        return json;
    }

    private static JsonArray strings(List<String> lines) {
        JsonArray array = new JsonArray();
        lines.forEach(array::add);
        return array;
    }
}
