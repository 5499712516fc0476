/** What all commands share: their interface, common options, exit codes and failures. */
@NullMarked
package dev.tilemax.cli.command;

import org.jspecify.annotations.NullMarked;
