package dev.tilemax.judge.explain;

import dev.tilemax.message.Message;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a slow program should do next.
 *
 * @param missing the prunings that it lacks, the most basic first
 * @param summary introduces them, or says where else to look if there are none
 */
public record Advice(List<Pruning> missing, Message summary) {
    /** Returns the names of the missing prunings, with commas between them. */
    public String ids() {
        return missing.stream().map(Pruning::id).collect(Collectors.joining(", "));
    }
}
