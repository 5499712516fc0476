/** The solver {@code hard}. */
@NullMarked
package dev.tilemax.hard;

import org.jspecify.annotations.NullMarked;
