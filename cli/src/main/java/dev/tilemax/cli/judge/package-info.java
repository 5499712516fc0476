/** The offline judge: runs a solution on cases, and explains a failure. */
@NullMarked
package dev.tilemax.cli.judge;

import org.jspecify.annotations.NullMarked;
