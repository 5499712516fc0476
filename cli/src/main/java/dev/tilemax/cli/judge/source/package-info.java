/** Turning a source file into a program. */
@NullMarked
package dev.tilemax.cli.judge.source;

import org.jspecify.annotations.NullMarked;
