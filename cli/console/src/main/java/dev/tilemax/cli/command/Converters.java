package dev.tilemax.cli.command;

import dev.tilemax.board.Board;
import dev.tilemax.cli.io.HomeFolder;
import dev.tilemax.spi.Search;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Readers of option values. Each refusal says what would have been accepted. */
public final class Converters {
    private Converters() {}

    /** A number of moves, or {@code all} for {@link Search#UNLIMITED}. */
    public static final class Depth implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return text.equalsIgnoreCase("all")
                    ? Search.UNLIMITED
                    : whole(text, 0, Search.MAX_DEPTH, "a number from 0 to " + Search.MAX_DEPTH + ", or 'all'");
        }
    }

    /** The size of a board. */
    public static final class Size implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return whole(text, 1, Board.MAX_SIZE, "a size from 1 to " + Board.MAX_SIZE);
        }
    }

    /** A whole number of at least 1. */
    public static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return whole(text, 1, Integer.MAX_VALUE, "a number from 1 to " + Integer.MAX_VALUE);
        }
    }

    /** A positive time; a bare number is seconds. */
    public static final class Time implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            long second = 1_000_000_000;
            Map<String, Long> nanos =
                    Map.of("ms", second / 1000, "", second, "s", second, "m", 60 * second, "h", 3600 * second);
            return Duration.ofNanos(quantity(text, nanos, "a positive time such as 500ms, 2s or 1m"));
        }
    }

    /** A time, where 0 leaves a step out. */
    public static final class TimeOrZero implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return text.matches("0(ms|s|m|h)?") ? Duration.ZERO : new Time().convert(text);
        }
    }

    /** A positive number of bytes. The unit is required: a bare 256 could mean bytes or megabytes. */
    public static final class Bytes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            Map<String, Long> bytes =
                    Map.of("k", 1L << 10, "kb", 1L << 10, "m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30);
            return quantity(text, bytes, "a positive size with its unit, such as 512k, 256m or 2g");
        }
    }

    /**
     * A path. A shell expands a leading {@code ~} only at the start of a word, so not after {@code =}. It is no lambda,
     * because Java would then leave all converters out of the class archive, and start more slowly.
     */
    public static final class FilePath implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            try {
                return HomeFolder.expand(text);
            } catch (InvalidPathException e) {
                throw new TypeConversionException("'" + text + "' is not a file name: " + e.getReason());
            }
        }
    }

    /** Reads one of some values by its name, in any case. */
    public static <T> ITypeConverter<T> oneOf(List<T> values, Function<T, String> name) {
        String wanted =
                values.stream().map(name).collect(Collectors.joining(", ")).replaceFirst(", (\\S+)$", " or $1");
        return text -> values.stream()
                .filter(value -> name.apply(value).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> refusal(text, wanted));
    }

    private static int whole(String text, int least, int most, String wanted) {
        try {
            int number = Integer.parseInt(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw refusal(text, wanted);
        }
        throw refusal(text, wanted);
    }

    private static long quantity(String text, Map<String, Long> units, String wanted) {
        Matcher parts = Pattern.compile("([0-9]*\\.?[0-9]+)([a-z]*)").matcher(text.toLowerCase(Locale.ROOT));
        Long unit = parts.matches() ? units.get(parts.group(2)) : null;
        if (unit == null) {
            throw refusal(text, wanted);
        }
        long amount = new BigDecimal(parts.group(1))
                .multiply(BigDecimal.valueOf(unit))
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
        if (amount == 0) {
            throw refusal(text, wanted);
        }
        return amount;
    }

    public static TypeConversionException refusal(String text, String wanted) {
        return new TypeConversionException("expected " + wanted + ", not '" + text + "'");
    }
}
