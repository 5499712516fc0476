/** Timing solvers and outside programs side by side. */
@NullMarked
package dev.tilemax.cli.bench;

import org.jspecify.annotations.NullMarked;
