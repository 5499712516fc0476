package dev.tilemax.cli.command.bench;

import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.problem.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** A board of a race, and where it is from: a file and line, or the family and number of a seeded board. */
record NamedBoard(String place, Board board) {
    /** All boards are held, with every measurement on them. */
    private static final int MOST_BOARDS = 10_000;

    /** Draws a number of boards of each family: the same as {@code gen} gives for that family and seed. */
    static List<NamedBoard> seeded(int size, int count, long seed) {
        List<NamedBoard> boards = new ArrayList<>();
        for (Family family : Cases.FAMILIES) {
            Random random = new Random(seed);
            for (int number = 1; number <= count; number++) {
                add(boards, family.name().toLowerCase(Locale.ROOT) + " board " + number, family.draw(size, random));
            }
        }
        return boards;
    }

    static List<NamedBoard> read(BoardFiles files, List<String> names) {
        List<NamedBoard> boards = new ArrayList<>();
        files.read(names, input -> add(boards, input.place(), input.board()));
        return boards;
    }

    private static void add(List<NamedBoard> boards, String place, Board board) {
        if (boards.size() == MOST_BOARDS) {
            throw Failure.badInput("a benchmark takes at most " + MOST_BOARDS + " boards");
        }
        boards.add(new NamedBoard(place, board));
    }
}
