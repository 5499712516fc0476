/** Boards and the rules of a move. */
@NullMarked
package dev.tilemax.board;

import org.jspecify.annotations.NullMarked;
