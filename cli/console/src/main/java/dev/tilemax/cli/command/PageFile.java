package dev.tilemax.cli.command;

import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Game;
import dev.tilemax.cli.show.Page;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.message.Messages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --html}. It is checked before a command's work starts, and written however that ends. Unless the
 * work calls {@link #complete}, the page says that it may lack boards. Any thread may add to it.
 */
public final class PageFile {
    /** Any number of boards may stream past, but neither memory nor a page holds any number. */
    static final int MAX_GAMES = 100;

    private final @Nullable OutputFile file;
    private final Terminal terminal;
    private final List<Page.Entry> entries = new ArrayList<>();
    private long offered;
    private boolean complete;
    private @Nullable String whyIncomplete;

    private PageFile(@Nullable OutputFile file, Terminal terminal) {
        this.file = file;
        this.terminal = terminal;
    }

    /**
     * Does the work and writes its page. Whatever the work throws is noted on the page, and thrown on.
     *
     * @param file null if no page is wanted; what the work adds is then dropped
     * @param work adds to the page, and returns the exit code
     * @throws Failure if the page cannot be written
     */
    public static int fill(@Nullable Path file, Terminal terminal, ToIntFunction<PageFile> work) {
        PageFile page =
                new PageFile(file == null ? null : new OutputFile(file, OutputFile.Format.PAGE, terminal), terminal);
        int exitCode;
        try {
            exitCode = work.applyAsInt(page);
        } catch (RuntimeException | Error fault) {
            page.writeAfter(fault);
            throw fault;
        }
        page.write();
        return exitCode;
    }

    public void add(Game game) {
        add(new Page.Entry(game.title(), List.of(), Optional.of(game)));
    }

    public synchronized void add(Page.Entry entry) {
        if (file == null) {
            return;
        }
        if (++offered <= MAX_GAMES) {
            entries.add(entry);
        } else if (offered == MAX_GAMES + 1) {
            terminal.warn(Messages.get("page.full", file.path(), MAX_GAMES, entry.title()));
        }
    }

    /** Says that every board of the input has been added. */
    public synchronized void complete() {
        complete = true;
    }

    /** Says why no further board follows, such as "the solver failed". */
    public synchronized void endEarly(String cause) {
        complete = false;
        whyIncomplete = cause;
    }

    private void writeAfter(Throwable fault) {
        if (fault instanceof Failure failure) {
            endEarly(terminal.text("page.ended.error", failure.inOneLine()));
        } else {
            endEarly(terminal.text(fault instanceof Interrupted ? "page.ended.interrupted" : "page.ended.bug"));
        }
        try {
            write();
        } catch (Failure unwritten) {
            unwritten.lines().forEach(terminal::warn); // the first fault decides the exit code
        }
    }

    private synchronized void write() {
        if (file == null) {
            return;
        }
        if (entries.isEmpty()) {
            terminal.warn(Messages.get(Files.isRegularFile(file.path()) ? "page.none.left" : "page.none", file.path()));
            return;
        }
        List<String> missing = new ArrayList<>();
        if (offered > MAX_GAMES) {
            missing.add(terminal.text("page.firstOnly", MAX_GAMES, offered));
        }
        if (!complete) {
            missing.add(terminal.text(
                    "page.incomplete", whyIncomplete == null ? Messages.get("page.ended") : whyIncomplete));
        }
        file.write(complete, out -> Page.write(out, entries, String.join(" ", missing), terminal.locale()));
    }
}
