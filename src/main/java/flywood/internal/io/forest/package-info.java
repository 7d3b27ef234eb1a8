/** The .forest file, which holds a whole world. docs/forest-format.md describes it. */
@NullMarked
package flywood.internal.io.forest;

import org.jspecify.annotations.NullMarked;
