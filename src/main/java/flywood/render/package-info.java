/** Draws a world with OpenGL 3.3. Start at {@link flywood.render.ForestRenderer}. */
@NullMarked
package flywood.render;

import org.jspecify.annotations.NullMarked;
