/** The entry point and the wiring. Nothing in this module is public API: scripts rely on flags, output and exit codes. */
@NullMarked
package dev.tilemax.cli;

import org.jspecify.annotations.NullMarked;
