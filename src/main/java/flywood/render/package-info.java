/** Where the forest meets GL: {@link flywood.render.ForestRenderer} and its passes. */
@NullMarked
package flywood.render;

import org.jspecify.annotations.NullMarked;
