/** The boards that a solution is judged on, and their answers. */
@NullMarked
package dev.tilemax.cli.judge.cases;

import org.jspecify.annotations.NullMarked;
