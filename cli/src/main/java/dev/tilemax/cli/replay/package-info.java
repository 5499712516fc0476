/** The replay command: play the user's own moves. */
@NullMarked
package dev.tilemax.cli.replay;

import org.jspecify.annotations.NullMarked;
