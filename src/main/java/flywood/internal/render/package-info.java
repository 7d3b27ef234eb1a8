/** The frame: residency, selection into a draw list, and the passes in order. Start at {@link Renderer}. */
@NullMarked
package flywood.internal.render;

import org.jspecify.annotations.NullMarked;
