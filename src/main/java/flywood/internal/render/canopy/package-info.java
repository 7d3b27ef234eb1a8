/** Draws the far forest from maps of its foliage, at a cost that follows pixels and not trees. */
@NullMarked
package flywood.internal.render.canopy;

import org.jspecify.annotations.NullMarked;
