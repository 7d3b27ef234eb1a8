/** A world, its land and its trees, and the cameras, areas and rays that look at them. */
@NullMarked
package flywood.world;

import org.jspecify.annotations.NullMarked;
