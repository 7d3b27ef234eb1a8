/** Thin owners of OpenGL objects. They know nothing about forests. */
@NullMarked
package flywood.internal.gl;

import org.jspecify.annotations.NullMarked;
