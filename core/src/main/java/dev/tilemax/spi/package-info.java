/** What a solver implements ({@link Solver}), and how a program calls one ({@link Runner}). */
@NullMarked
package dev.tilemax.spi;

import org.jspecify.annotations.NullMarked;
