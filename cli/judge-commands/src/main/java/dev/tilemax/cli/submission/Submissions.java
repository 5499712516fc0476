package dev.tilemax.cli.submission;

import dev.tilemax.judge.problem.Problem;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;

/** The submissions that a command line names: a source file each, or a learner each. */
public final class Submissions implements AutoCloseable {
    private final SourceRows sources = new SourceRows();
    private final List<Submission> learners = new ArrayList<>();
    private final Set<String> learnerNames = new HashSet<>();
    private final List<Closeable> archives = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();

    /** Takes a source file, or each one in a folder. */
    public void addSources(Path operand) {
        sources.add(operand, item -> passedOver.add(item.source()));
    }

    /**
     * Takes each entry of a folder or zip for a learner, and any other file for one more. This may run their programs.
     *
     * @param ownOutput tells the files that this run writes
     * @throws Refusal for an archive that cannot be read as a whole
     */
    public void addLearners(Path operand, Problem problem, Supplier<Workspace> workspaces, Predicate<Path> ownOutput)
            throws IOException {
        operand.getFileSystem().provider().checkAccess(operand, AccessMode.READ);
        Item download = Item.named(operand);
        if (download.isZip()) {
            SeekableByteChannel bytes = Files.newByteChannel(operand);
            archives.add(bytes);
            download = Archive.open(download, bytes);
        }
        Roster roster = new Roster(
                workspaces, item -> item.path().filter(ownOutput).isPresent(), item -> passedOver.add(item.source()));
        for (Roster.Learner learner : roster.learners(download.isFolder() ? download.children() : List.of(download))) {
            Optional<String> id = learner.owner().id();
            String plain = learner.owner().name() + id.map(known -> "_" + known).orElse("");
            String name = plain;
            for (int number = 2; !learnerNames.add(name); number++) {
                name = plain + " (" + number + ")";
            }
            Submission.Opener opener = workspace -> new ProgramChoice(learner.items(), workspace).choose(problem);
            learners.add(
                    new Submission(Optional.of(name), id, learner.items().get(0).source(), name, opener));
        }
    }

    /** Returns them in the order of the operands, and those of a folder by name. */
    public List<Submission> all() {
        return learners.isEmpty() ? sources.submissions() : List.copyOf(learners);
    }

    /** Names what belongs to no row. Of a class's download it names every entry, as each might be a learner's. */
    public Optional<Message> passedOver() {
        String names = learners.isEmpty() ? Names.few(passedOver) : String.join(", ", passedOver);
        return passedOver.isEmpty()
                ? Optional.empty()
                : Optional.of(Messages.get("marking.passedOver", passedOver.size(), names));
    }

    @Override
    public void close() {
        archives.forEach(IOUtils::closeQuietly);
    }
}
