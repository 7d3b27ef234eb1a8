/** The data that would be saved: land, shared models, and trees as packed rows. Nothing here refers to OpenGL. */
@NullMarked
package flywood.world;

import org.jspecify.annotations.NullMarked;
