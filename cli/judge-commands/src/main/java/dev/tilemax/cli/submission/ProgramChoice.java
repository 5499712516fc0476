package dev.tilemax.cli.submission;

import dev.tilemax.cli.submission.Workspace.Reaction;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.SavedText;
import dev.tilemax.judge.program.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Picks which of a learner's programs to judge. Those that answer a tiny board with one number are the solutions. Names
 * break a tie among them, or choose if none answers. The best names are tried first, so most files need no build.
 */
final class ProgramChoice {
    private final PrivateCopy copy;
    private final Workspace workspace;
    private final Map<Path, String> texts = new HashMap<>();
    private final Map<Path, Reaction> reactions = new HashMap<>();

    ProgramChoice(List<Item> handedIn, Workspace workspace) {
        this.copy = new PrivateCopy(handedIn, workspace);
        this.workspace = workspace;
    }

    /** @throws Refusal if a tie remains */
    Submission.Opened choose(Problem problem) {
        Map<Integer, List<Path>> byRank = new TreeMap<>();
        for (Path program : copy.programs()) {
            byRank.computeIfAbsent(Names.rank(copy.nameOf(program), problem), rank -> new ArrayList<>())
                    .add(program);
        }
        Set<List<?>> seen = new HashSet<>();
        byRank.values().forEach(programs -> programs.removeIf(program -> !seen.add(contentOf(program))));
        List<Path> distinct = byRank.values().stream().flatMap(List::stream).toList();
        if (distinct.size() == 1) {
            return copy.open(distinct.get(0), List.of());
        }
        for (Reaction wanted : Reaction.values()) {
            for (List<Path> equallyNamed : byRank.values()) {
                List<Path> found = equallyNamed.stream()
                        .filter(program -> reactionOf(program) == wanted && !isPartOfAnother(program, distinct))
                        .toList();
                if (found.size() > 1) {
                    throw new Refusal("several", copy.namesOf(found));
                } else if (found.size() == 1) {
                    return copy.open(found.get(0), othersThan(found.get(0), distinct));
                }
            }
        }
        throw new Refusal("several", copy.namesOf(distinct));
    }

    /** Returns what equal programs share. Two versions may differ in a module alone, and a copy in its line ends. */
    private List<?> contentOf(Path program) {
        Function<String, List<String>> lines =
                text -> text.stripTrailing().lines().toList();
        Set<String> all = Sources.allTexts(program, copy.reach());
        return List.of(lines.apply(textOf(program)), all.stream().map(lines).collect(Collectors.toSet()));
    }

    /** A module may react just like the program that imports it, for example if it has a demonstration of its own. */
    private boolean isPartOfAnother(Path part, List<Path> programs) {
        return programs.stream()
                .filter(whole -> !whole.equals(part) && mentions(whole, part) && !Names.isAside(copy.nameOf(whole)))
                .anyMatch(whole -> reactionOf(whole) == reactionOf(part) && uses(whole, part) && !uses(part, whole));
    }

    /** Asks the build of a program that has been tried out, or goes by its text if it did not compile. */
    private boolean uses(Path program, Path other) {
        return workspace
                .builtOf(program)
                .map(built -> built.sources().texts().keySet().stream().skip(1).anyMatch(other::endsWith))
                .orElseGet(() -> mentions(program, other));
    }

    /** Returns which other programs there are, apart from those that look like modules. */
    private List<Path> othersThan(Path chosen, List<Path> programs) {
        return programs.stream()
                .filter(other -> !other.equals(chosen) && reactions.get(other) != Reaction.NONE)
                .filter(other -> !textOf(other).isBlank())
                .filter(other -> programs.stream().noneMatch(user -> !user.equals(other) && mentions(user, other)))
                .toList();
    }

    private Reaction reactionOf(Path program) {
        return reactions.computeIfAbsent(program, untried -> workspace.tryOut(program, copy.reach()));
    }

    private boolean mentions(Path program, Path other) {
        return Sources.mentions(
                textOf(program), Item.stem(Item.composed(other.getFileName().toString())));
    }

    private String textOf(Path program) {
        return texts.computeIfAbsent(program, SavedText::read);
    }
}
