package dev.tilemax.cli.bench;

import static java.util.Objects.requireNonNullElse;

import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.cli.command.Failure;
import dev.tilemax.cli.input.BoardFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The boards that every contestant runs. */
record Course(List<Entry> entries) {
    /** All boards are held, with every lap on them. */
    private static final int MOST_BOARDS = 10_000;

    /** The place lets a user find the board again: a file and line, or the command that prints it. */
    record Entry(String place, Board board) {}

    static Course of(BenchOptions options, BoardFiles files) throws InterruptedException {
        List<Entry> entries = new ArrayList<>();
        if (options.files.isEmpty()) {
            int size = requireNonNullElse(options.size, 20);
            long seed = requireNonNullElse(options.seed, 1L);
            for (Family family : Family.values()) {
                Random random = new Random(seed);
                for (int number = 1; number <= requireNonNullElse(options.count, 1); number++) {
                    String place = String.format(
                            Locale.ROOT,
                            "the last board of 'tilemax gen --family=%s --size=%d --seed=%d --count=%d'",
                            family.name().toLowerCase(Locale.ROOT),
                            size,
                            seed,
                            number);
                    add(entries, new Entry(place, family.draw(size, random)));
                }
            }
        } else if (options.size != null || options.count != null || options.seed != null) {
            throw Failure.badInput("--size, --count and --seed choose seeded boards, so they do not go with files");
        } else {
            files.read(options.files, input -> add(entries, new Entry(input.place(), input.board())));
        }
        return new Course(entries);
    }

    private static void add(List<Entry> entries, Entry entry) {
        if (entries.size() == MOST_BOARDS) {
            throw Failure.badInput("a benchmark takes at most " + MOST_BOARDS + " boards");
        }
        entries.add(entry);
    }
}
