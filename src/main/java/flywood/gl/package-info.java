/** Owners of GL objects. Nothing here has heard of a tree. */
@NullMarked
package flywood.gl;

import org.jspecify.annotations.NullMarked;
