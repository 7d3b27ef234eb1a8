/** A forest's stand figures, and the options that turn a tree list into trees. */
@NullMarked
package flywood.inventory;

import org.jspecify.annotations.NullMarked;
