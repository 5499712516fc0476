/** Standard input and output, and how text gets there safely. */
@NullMarked
package dev.tilemax.cli.terminal;

import org.jspecify.annotations.NullMarked;
