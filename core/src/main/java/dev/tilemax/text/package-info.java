/** Reading and writing boards as text. */
@NullMarked
package dev.tilemax.text;

import org.jspecify.annotations.NullMarked;
