/** The data that would be saved: shared meshes, and trees as packed rows. Nothing here refers to OpenGL. */
@NullMarked
package flywood.internal.world;

import org.jspecify.annotations.NullMarked;
