/** The solution under test, be it a program or a solver, and how boards are put to it. */
@NullMarked
package dev.tilemax.cli.judge.contestant;

import org.jspecify.annotations.NullMarked;
