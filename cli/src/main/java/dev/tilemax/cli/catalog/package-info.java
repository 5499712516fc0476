/** Finding solvers, built in or dropped in, and the command that lists them. */
@NullMarked
package dev.tilemax.cli.catalog;

import org.jspecify.annotations.NullMarked;
