package dev.tilemax.cli.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Utf8;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteStreams;
import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.submission.Item.ItemKind;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry.NameSource;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Shows an untrusted zip file as a folder of {@link Item}s, which any number of threads may read. */
final class Archive {
    private static final int MOST_ENTRIES = 200_000;

    /** Folders deeper than this stay part of the file's name, which is then refused. */
    private static final Splitter PATH = Splitter.onPattern("[/\\\\]").limit(100);

    /** A part of a path that starts at the root or at a drive, or climbs out of its folder. */
    private static final Pattern OUTSIDE = Pattern.compile("(?s)|[A-Za-z]:.*|\\.\\.|.*[/\\\\].*");

    private Archive() {}

    /** Returns the folder that an item holds. It can be read for as long as the caller leaves the item's bytes open. */
    static Item open(Item item, SeekableByteChannel bytes) {
        ZipFile zip;
        try {
            zip = ZipFile.builder().setSeekableByteChannel(bytes).get();
        } catch (IOException e) {
            throw new Refusal("broken", item.name());
        }
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        if (all.size() > MOST_ENTRIES) {
            throw new Refusal("tooMany", Text.count(MOST_ENTRIES));
        }
        // Korean Windows writes names in CP949 and macOS in UTF-8, and neither says so. One name may be valid in both.
        boolean utf8 = all.stream().allMatch(entry -> Utf8.isWellFormed(entry.getRawName()));
        Map<String, List<Item>> contents = new HashMap<>(); // of each folder, by its path as the zip spells it
        List<Item> root = new ArrayList<>();
        for (ZipArchiveEntry entry : all) {
            List<String> names = namesOf(entry, utf8 ? UTF_8 : Charset.forName("MS949"));
            String path = "";
            List<Item> folder = root;
            for (String name : Iterables.filter(names.subList(0, names.size() - 1), part -> !part.equals("."))) {
                String spelled = OUTSIDE.matcher(name).matches() ? "_" : name;
                path += "/" + spelled;
                if (!contents.containsKey(path)) {
                    contents.put(path, new ArrayList<>());
                    folder.add(folder(Item.composed(spelled), item.source() + Item.composed(path), contents.get(path)));
                }
                folder = contents.get(path);
            }
            String name = Item.composed(names.get(names.size() - 1));
            boolean outside = names.stream().anyMatch(OUTSIDE.asMatchPredicate());
            if (!name.isEmpty()) { // the entry of a folder ends in a slash
                String source = item.source() + Item.composed(path) + "/" + name;
                ItemKind kind = entry.isUnixSymlink() ? ItemKind.LINK : ItemKind.FILE;
                Item.ItemBytes content = mostBytes -> read(zip, entry, name, outside, mostBytes);
                folder.add(new Item(name, source, Optional.empty(), kind, List::of, content));
            }
        }
        return folder(item.name(), item.source(), root);
    }

    private static Item folder(String name, String source, List<Item> children) {
        return new Item(name, source, Optional.empty(), ItemKind.FOLDER, () -> children, mostBytes -> new byte[0]);
    }

    /**
     * Splits an entry's path before decoding it, so that a byte that the charset lacks cannot swallow a slash. Such bytes
     * are spelled out, as in {@code Zo%82}, so that no two names become one.
     */
    private static List<String> namesOf(ZipArchiveEntry entry, Charset unstated) {
        Charset charset = entry.getNameSource() == NameSource.NAME ? unstated : UTF_8;
        byte[] raw = entry.getNameSource() == NameSource.UNICODE_EXTRA_FIELD
                ? entry.getName().getBytes(UTF_8)
                : entry.getRawName();
        List<String> names = new ArrayList<>();
        for (String oneCharPerByte : PATH.split(new String(raw, ISO_8859_1).replaceFirst("^/$", ""))) {
            byte[] bytes = oneCharPerByte.getBytes(ISO_8859_1);
            String text = new String(bytes, charset);
            boolean isText = Arrays.equals(text.getBytes(charset), bytes);
            names.add(
                    isText
                            ? text
                            : URLEncoder.encode(oneCharPerByte, ISO_8859_1).replace('+', ' '));
        }
        return names;
    }

    /** Reads no more than the entry declares. */
    private static byte[] read(ZipFile zip, ZipArchiveEntry entry, String name, boolean outside, int mostBytes) {
        if (outside) {
            throw new Refusal("outside", name);
        } else if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new Refusal("encrypted", name);
        } else if (entry.getSize() < 0 || entry.getSize() > mostBytes) {
            throw new Refusal("tooLarge", name, PrivateCopy.MOST_BYTES >> 20);
        }
        byte[] content = new byte[(int) entry.getSize()];
        try (InputStream in = zip.getInputStream(entry)) {
            ByteStreams.readFully(in, content);
        } catch (IOException | NoClassDefFoundError e) { // the library lacks the classes of some methods, such as zstd
            throw new Refusal("damaged", name);
        }
        if (Hashing.crc32().hashBytes(content).padToLong() != entry.getCrc()) {
            throw new Refusal("damaged", name);
        }
        return content;
    }
}
