/** Prints the output of {@code info}, as text or as JSON. */
@NullMarked
package flywood.app.info;

import org.jspecify.annotations.NullMarked;
