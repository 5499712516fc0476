/** Running solvers that may be slow, deaf to a stop, or broken. */
@NullMarked
package dev.tilemax.cli.supervise;

import org.jspecify.annotations.NullMarked;
