/** Draws the ground, its water, and what lies at its edge. */
@NullMarked
package flywood.internal.render.terrain;

import org.jspecify.annotations.NullMarked;
