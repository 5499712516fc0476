/** Boards from files and standard input. */
@NullMarked
package dev.tilemax.cli.input;

import org.jspecify.annotations.NullMarked;
