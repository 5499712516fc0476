/** The solver {@code hard-classic}. */
@NullMarked
package dev.tilemax.hard.classic;

import org.jspecify.annotations.NullMarked;
