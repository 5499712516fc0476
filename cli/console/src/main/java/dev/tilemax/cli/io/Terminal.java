package dev.tilemax.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The three standard streams: results go to one, and everything else to the other. They are written in UTF-8, except
 * that a Windows console gets its own code page.
 */
public final class Terminal {
    /** Which streams are terminals, and whether colour is welcome on standard output. */
    public record Traits(boolean typedInput, boolean colour, boolean progress) {
        public static final Traits PIPED = new Traits(false, false, false);
    }

    private static final Charset OUT_CHARSET = charsetOf("stdout");

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final Traits traits;
    private final Supplier<Locale> userLocale;
    private final ProgressLine progress;
    private volatile Locale locale = Locale.ENGLISH;

    /** Makes a terminal of other streams, for a user who reads English. */
    public Terminal(InputStream in, OutputStream out, OutputStream err, Traits traits) {
        this(in, out, err, traits, () -> Locale.ENGLISH);
    }

    private Terminal(InputStream in, OutputStream out, OutputStream err, Traits traits, Supplier<Locale> userLocale) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, charsetOf("stderr"));
        this.traits = traits;
        this.userLocale = userLocale;
        this.progress = new ProgressLine(this.err, windowsConsole("stderr").isPresent());
    }

    /** Returns the process's own terminal. From now on {@code System.out}, which a plug-in may use, is standard error. */
    public static Terminal claimStandardStreams() {
        // Java 17 cannot ask about each stream, so the start script lists the terminals by number.
        String terminals = System.getProperty("tilemax.terminals", "");
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        String noColour = System.getenv("NO_COLOR");
        Traits traits = new Traits(
                terminals.contains("0"),
                capable && terminals.contains("1") && (noColour == null || noColour.isEmpty()),
                capable && (terminals.contains("2") || windowsConsole("stderr").isPresent()));
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        System.setIn(InputStream.nullInputStream());
        PrintStream forPlugins = new PrintStream(err, true, charsetOf("stderr")) {
            @Override
            public void close() {
                flush(); // closing it for real would silence our own messages too
            }
        };
        System.setOut(forPlugins);
        System.setErr(forPlugins);
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                err,
                traits,
                UserLocale::ofThisProcess);
    }

    private static Charset charsetOf(String stream) {
        Optional<String> codePage = windowsConsole(stream);
        return codePage.isPresent() && Charset.isSupported(codePage.get()) ? Charset.forName(codePage.get()) : UTF_8;
    }

    /** Returns the code page of a stream that is a Windows console. Java sets this property for no file or pipe. */
    private static Optional<String> windowsConsole(String stream) {
        return File.separatorChar == '\\'
                ? Optional.ofNullable(System.getProperty("sun." + stream + ".encoding"))
                : Optional.empty();
    }

    /** Sets the language of messages, which at first is English. Null stands for the one that the user reads. */
    public void useLanguage(@Nullable Locale chosen) {
        locale = chosen == null ? userLocale.get() : chosen;
    }

    public Locale locale() {
        return locale;
    }

    /** Returns one of the {@link Messages} in this terminal's language. */
    public String text(String key, Object... arguments) {
        return Messages.get(key, arguments).in(locale);
    }

    /** Returns standard input. If someone is to type it, the prompt is shown first. */
    InputStream input(String prompt) {
        if (traits.typedInput()) {
            warn(prompt);
        }
        return in;
    }

    /** Tells whether standard output may be coloured. */
    public boolean colour() {
        return traits.colour();
    }

    /** Writes to standard output at once and as it is, so pass users' text through {@link Text#visible} first. */
    public synchronized void print(String text) {
        progress.clear();
        try {
            out.write(text.getBytes(OUT_CHARSET));
            out.flush();
        } catch (IOException e) {
            int exitCode = ClosedPipe.caused(e) ? ExitCode.PIPE_CLOSED : ExitCode.BAD_INPUT;
            throw new Failure(exitCode, List.of(Messages.get("output.standard", Failure.reason(e))));
        }
    }

    /** Writes one line to standard error, after the program's name. */
    public void warn(String message) {
        report("tilemax: " + message);
    }

    public void warn(Message message) {
        warn(message.in(locale));
    }

    /** Writes one line to standard error. */
    public synchronized void report(String line) {
        progress.clear();
        err.print(Text.visible(line) + "\n");
    }

    /** Shows a line on a terminal until anything else is written. In a pipe it does nothing. */
    public synchronized void showProgress(String line) {
        if (traits.progress()) {
            progress.show(Text.visible(line));
        }
    }
}
