/** The solver {@code easy}. */
@NullMarked
package dev.tilemax.easy;

import org.jspecify.annotations.NullMarked;
