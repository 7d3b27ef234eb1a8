/** Culling and levels of detail: what depends on the camera, but needs no OpenGL. */
@NullMarked
package flywood.internal.visibility;

import org.jspecify.annotations.NullMarked;
