/** The exception for an OpenGL context that cannot do what Flywood asks. */
@NullMarked
package flywood.gl;

import org.jspecify.annotations.NullMarked;
