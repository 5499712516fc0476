package dev.tilemax.cli.submission;

import static dev.tilemax.cli.submission.CourseSite.CANVAS;
import static dev.tilemax.cli.submission.CourseSite.MOODLE;

import com.google.common.collect.Collections2;
import dev.tilemax.cli.submission.CourseSite.Owner;
import dev.tilemax.cli.submission.Workspace.Reaction;
import dev.tilemax.host.failure.Failure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Finds the learners in a download. Each entry is one, unless a course site's names say that several are one learner's.
 *
 * @param ownOutput tells the files that this run writes, which are nobody's submission
 * @param passedOver hears of each entry that belongs to no learner
 */
record Roster(Supplier<Workspace> workspaces, Predicate<Item> ownOutput, Consumer<Item> passedOver) {
    /** A year or a problem's number, which a name such as hw_2024_7_kim.py has where Canvas has the id. */
    private static final String NO_SURE_ID = "20\\d\\d|12100|12094";

    /** All that one learner handed in. */
    record Learner(Owner owner, List<Item> items) {}

    List<Learner> learners(List<Item> download) {
        List<Item> entries = unwrapped(download);
        return group(entries, isCanvas(entries) ? CANVAS : MOODLE);
    }

    /** Returns the entries of the class, which may lie in a wrapping folder with a few files beside it. */
    private List<Item> unwrapped(List<Item> all) {
        all.stream().filter(this::isNobodys).forEach(passedOver);
        List<Item> entries = all.stream().filter(item -> !isNobodys(item)).toList();
        List<Item> programs = entries.stream().filter(Item::mayHoldProgram).toList();
        List<Item> inside = new ArrayList<>();
        List<Item> beside = new ArrayList<>();
        for (Item item : programs) {
            if (item.isFolder() && holdsClass(item, Collections2.filter(programs, other -> !other.equals(item)))) {
                inside.addAll(unwrapped(item.readableChildren()));
            } else {
                beside.add(item);
            }
        }
        if (inside.isEmpty()) {
            return entries;
        }
        entries.stream().filter(item -> !item.mayHoldProgram()).forEach(passedOver);
        inside.addAll(beside);
        return inside;
    }

    private boolean isNobodys(Item item) {
        boolean someones = Generated.isHiddenWork(item)
                || (MOODLE.ownerOf(item).isPresent() && !item.name().startsWith("._"));
        return (Generated.byName(item.name()) && !someones) || ownOutput.test(item);
    }

    /** Tells whether a folder wraps the class, and is not one learner's. Only Moodle's names show it beside another folder. */
    private boolean holdsClass(Item folder, Collection<Item> beside) {
        List<Item> all = folder.readableChildren();
        List<Item> inside = all.stream()
                .filter(item -> !isNobodys(item) && !Generated.is(item, all))
                .toList();
        boolean moodle = inside.stream().anyMatch(item -> MOODLE.ownerOf(item).isPresent());
        if (MOODLE.ownerOf(folder).isPresent() || (!moodle && beside.stream().anyMatch(Item::isFolder))) {
            return false;
        } else if (moodle || isCanvas(inside)) {
            return true;
        } else if (inside.size() == 1) {
            return inside.get(0).isFolder() && holdsClass(inside.get(0), beside);
        }
        // With a program beside it, a folder of two is more likely a learner's that holds two versions.
        int needed = beside.size() + 2;
        long named = inside.stream()
                .filter(item -> item.mayHoldProgram() && Names.couldBeLearner(item.name()))
                .count();
        return named >= needed
                && (inside.stream().noneMatch(Item::isSource)
                        || holdPrograms(inside, needed, beside.isEmpty() ? Reaction.OTHER : Reaction.ONE_NUMBER));
    }

    /**
     * Tells by running them whether so many items hold a program, as opposed to modules, tests or old copies.
     *
     * @param weakest the reaction that is least like a solution's and still counts
     */
    private boolean holdPrograms(List<Item> items, int needed, Reaction weakest) {
        try (Workspace workspace = workspaces.get()) {
            PrivateCopy copy = new PrivateCopy(items, workspace);
            Set<Path> withProgram = new HashSet<>();
            for (Path program : copy.programs()) {
                Path item = copy.itemOf(program);
                if (withProgram.size() < needed
                        && Names.couldBeLearner(item.getFileName().toString())
                        && !withProgram.contains(item)
                        && workspace.tryOut(program, copy.reach()).compareTo(weakest) <= 0) {
                    withProgram.add(item);
                }
            }
            return withProgram.size() == needed;
        } catch (Failure cannotTell) {
            return true; // with a row for each, the fault costs only one of them
        }
    }

    /** Unlike Moodle's, Canvas's names also come about by chance, so they must fit the download as a whole. */
    private boolean isCanvas(List<Item> entries) {
        List<Owner> owners = entries.stream()
                .flatMap(item -> CANVAS.ownerOf(item).stream())
                .distinct()
                .toList();
        long others = entries.stream()
                .filter(item -> item.mayHoldProgram() && CANVAS.ownerOf(item).isEmpty())
                .count();
        if (owners.size() <= others || owners.stream().map(Owner::id).distinct().count() < owners.size()) {
            return false;
        }
        boolean doubtful = owners.stream().map(Owner::name).distinct().count() == 1
                || owners.stream().allMatch(owner -> owner.id().orElseThrow().matches(NO_SURE_ID));
        return !doubtful
                || owners.get(0).name().equals("anon")
                || group(entries, CANVAS).stream()
                        .map(Learner::items)
                        .noneMatch(theirs -> theirs.size() > 1 && holdPrograms(theirs, 2, Reaction.OTHER));
    }

    private static List<Learner> group(List<Item> entries, CourseSite site) {
        List<Learner> learners = new ArrayList<>();
        Map<Owner, List<Item>> byOwner = new HashMap<>();
        for (Item item : entries) {
            Optional<Owner> owner = site.ownerOf(item);
            List<Item> theirs = owner.map(known -> byOwner.computeIfAbsent(known, first -> new ArrayList<>()))
                    .orElseGet(ArrayList::new);
            if (theirs.isEmpty()) {
                String name = item.isFolder() ? item.name() : Item.stem(item.name());
                learners.add(new Learner(owner.orElse(new Owner(name, Optional.empty())), theirs));
            }
            theirs.add(site.ownNameOf(item)
                    .filter(own ->
                            theirs.stream().noneMatch(other -> other.name().equalsIgnoreCase(own)))
                    .map(item::renamed)
                    .orElse(item));
        }
        return learners;
    }
}
