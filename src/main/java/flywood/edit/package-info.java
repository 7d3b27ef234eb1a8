/** Changes a world on request: brushes, single trees, and the history that undoes them. It starts at {@code Editor}. */
@NullMarked
package flywood.edit;

import org.jspecify.annotations.NullMarked;
