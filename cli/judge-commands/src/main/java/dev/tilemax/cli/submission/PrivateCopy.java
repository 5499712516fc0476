package dev.tilemax.cli.submission;

import dev.tilemax.cli.io.Text;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * One learner's code in a temporary folder that holds nobody else's, with their zips unpacked and without what tools
 * generate. A source that cannot be copied is refused, since the program may need it. Any other such file is left out.
 */
final class PrivateCopy {
    // The most that is taken out of one learner's archives, and how deep those may lie within each other.
    static final int MOST_FILES = 5_000;
    static final int MOST_BYTES = 100 << 20;
    private static final int MOST_NESTED = 2;

    /** The judge reads no larger source, and nobody writes one by hand. */
    private static final int LARGEST_SOURCE_BYTES = 4 << 20;

    /** What Canvas, Windows and macOS make of a web address. */
    private static final Pattern WEB_LINK = Pattern.compile("(?i)link\\.html|.*\\.(url|webloc)");

    private final Path root;
    private final Map<Path, Item> sources = new LinkedHashMap<>();
    private final List<String> otherNames = new ArrayList<>();
    private final List<Refusal> leftOut = new ArrayList<>();
    private int filesUnpacked;
    private int bytesUnpacked;

    /** @throws Refusal if the items hold no source file, or one that cannot be copied */
    PrivateCopy(List<Item> items, Workspace workspace) {
        this.root = workspace.newPlace();
        for (Item item : items) {
            copy(item, root, 0);
        }
        if (sources.isEmpty() && !leftOut.isEmpty()) {
            throw leftOut.get(0);
        } else if (sources.isEmpty()) {
            boolean links = otherNames.stream().allMatch(WEB_LINK.asMatchPredicate());
            throw new Refusal(otherNames.isEmpty() ? "empty" : links ? "link" : "noSource", Names.few(otherNames));
        }
    }

    private void copy(Item item, Path folder, int archivesAround) {
        Refusal fault;
        try {
            write(item, folder, archivesAround);
            return;
        } catch (Refusal refusal) {
            fault = refusal;
        } catch (IOException e) {
            fault = new Refusal("unreadable", item.name(), Failure.reason(e));
        } catch (InvalidPathException e) {
            fault = new Refusal("unreadable", item.name(), Messages.get("fileFault.name"));
        }
        if (item.isSource() || item.isFolder()) {
            throw fault;
        }
        leftOut.add(fault);
    }

    private void write(Item item, Path folder, int archivesAround) throws IOException {
        Path target = folder.resolve(item.name());
        if (item.kind() == Item.ItemKind.LINK) {
            throw new Refusal("link", item.name());
        } else if (item.isZip()) {
            unpack(item, folder, archivesAround + 1);
        } else if (item.isFolder()) {
            List<Item> children = item.children();
            for (Item child : children) {
                if (Generated.is(child, children)) {
                    otherNames.add(child.name());
                } else {
                    copy(child, target, archivesAround);
                }
            }
        } else if (!item.isSource() && !Sources.isImportable(target)) {
            otherNames.add(item.name());
        } else {
            Files.createDirectories(folder);
            Files.write(target, read(item), StandardOpenOption.CREATE_NEW);
            if (!item.isSource()) {
                otherNames.add(item.name());
            } else if (Files.size(target) > LARGEST_SOURCE_BYTES) {
                leftOut.add(new Refusal("tooLarge", item.name(), LARGEST_SOURCE_BYTES >> 20));
            } else {
                sources.put(target, item);
            }
        }
    }

    /** Makes a folder with the zip's name. */
    private void unpack(Item zip, Path folder, int level) throws IOException {
        if (level > MOST_NESTED) {
            throw new Refusal("nested", MOST_NESTED);
        }
        try {
            write(Archive.open(zip, new SeekableInMemoryByteChannel(read(zip))), folder, level);
        } catch (Refusal fault) { // a part of a program is not judged
            sources.keySet().removeIf(source -> source.startsWith(folder.resolve(zip.name())));
            throw fault;
        }
    }

    private byte[] read(Item file) throws IOException {
        if (file.path().isPresent()) {
            return file.content().read(MOST_BYTES);
        } else if (++filesUnpacked > MOST_FILES) {
            throw new Refusal("tooMany", Text.count(MOST_FILES));
        }
        byte[] bytes = file.content().read(MOST_BYTES - bytesUnpacked);
        bytesUnpacked += bytes.length;
        return bytes;
    }

    /** Returns the source files in which a program can start. A lone one counts in any case, and so gets a verdict. */
    List<Path> programs() {
        List<Path> all = List.copyOf(sources.keySet());
        List<Path> programs = all.stream()
                .filter(file -> all.size() == 1 || Sources.canStart(file))
                .toList();
        if (programs.isEmpty()) {
            throw new Refusal("noProgram", namesOf(all));
        }
        return programs;
    }

    /** Returns the copy of the item that is a file, or that holds it. */
    Path itemOf(Path file) {
        return root.resolve(root.relativize(file).getName(0));
    }

    /** A program may use all that its learner handed in. */
    Predicate<Path> reach() {
        return file -> file.startsWith(root);
    }

    /** Returns a file's path as its learner knows it. */
    String nameOf(Path source) {
        return (Files.isDirectory(itemOf(source)) ? itemOf(source) : root)
                .relativize(source)
                .toString();
    }

    String namesOf(List<Path> files) {
        return Names.few(files.stream().map(this::nameOf).toList());
    }

    /** Takes the program to judge, and those that were not chosen. */
    Submission.Opened open(Path source, List<Path> others) {
        List<Message> notes = new ArrayList<>();
        if (!others.isEmpty()) {
            notes.add(Messages.get("handIn.chosen", nameOf(source), namesOf(others)));
        }
        leftOut.stream().limit(1).forEach(fault -> notes.add(Messages.get("handIn.leftOut", fault.inOneLine())));
        return new Submission.Opened(
                source, reach(), Objects.requireNonNull(sources.get(source)).source(), notes);
    }
}
