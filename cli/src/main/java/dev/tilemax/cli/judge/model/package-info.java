/** Working models of wrong programs, put together from a way to move and a way to search. */
@NullMarked
package dev.tilemax.cli.judge.model;

import org.jspecify.annotations.NullMarked;
