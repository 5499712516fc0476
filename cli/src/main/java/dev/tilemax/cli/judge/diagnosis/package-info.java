/** Telling from a program's answers what is wrong with it. */
@NullMarked
package dev.tilemax.cli.judge.diagnosis;

import org.jspecify.annotations.NullMarked;
