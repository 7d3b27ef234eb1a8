/** Procedural generation from a seed: landscapes, stands, tree shapes and simplified meshes. */
@NullMarked
package flywood.grow;

import org.jspecify.annotations.NullMarked;
