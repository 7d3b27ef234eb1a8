/** Keeps what is on the GPU in step with the sources. */
@NullMarked
package flywood.internal.render.residency;

import org.jspecify.annotations.NullMarked;
