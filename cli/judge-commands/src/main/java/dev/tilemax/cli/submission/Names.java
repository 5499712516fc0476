package dev.tilemax.cli.submission;

import dev.tilemax.judge.problem.Problem;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the names of a learner's files suggest. They decide only where running the files cannot. */
final class Names {
    private static final int MOST_LISTED = 10;

    /** Words for an old copy or a test. They count only on their own, and so not in gold.py or latest.py. */
    private static final String ASIDE =
            "(?<![a-zA-Z])(?i:old|backup|bak|copy|tests?)(?![a-z])|Tests?(?![a-z])|복사본|사본|백업|테스트";

    /** The start of a name that one program's folder may hold, and that no learner has. */
    private static final String PART =
            "^(?i:_*(main|solution|init|src|lib|include|docs?|easy|hard|12100|12094|2048)_*)(\\.\\w+)?$";

    private Names() {}

    /** Returns a number that is lower for a path that is more likely that of the solution. */
    static int rank(String path, Problem problem) {
        boolean ownNumber = path.contains(String.valueOf(problem.number()));
        boolean[] signs = { // the strongest first
            !isAside(path),
            ownNumber,
            ownNumber || Problem.BOTH.stream().noneMatch(any -> path.contains(String.valueOf(any.number()))),
            has(path, "(?i)" + problem.name()),
            path.contains("2048"),
            has(path, "(?i)(^|[/\\\\])(main|__main__|solution)\\.\\w+$")
        };
        int rank = 0;
        for (boolean sign : signs) {
            rank = 2 * rank + (sign ? 0 : 1);
        }
        return rank;
    }

    /** Tells whether a path is that of an old copy or a test. */
    static boolean isAside(String path) {
        return has(path, ASIDE);
    }

    static boolean couldBeLearner(String name) {
        return !isAside(name) && !has(name, PART);
    }

    /** Lists the first few. */
    static String few(List<String> names) {
        return names.stream()
                .limit(MOST_LISTED)
                .collect(Collectors.joining(", ", "", names.size() > MOST_LISTED ? ", ..." : ""));
    }

    private static boolean has(String text, String pattern) {
        return Pattern.compile(pattern).matcher(text).find();
    }
}
