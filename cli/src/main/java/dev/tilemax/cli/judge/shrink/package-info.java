/** Making a failing board as small as it can be. */
@NullMarked
package dev.tilemax.cli.judge.shrink;

import org.jspecify.annotations.NullMarked;
