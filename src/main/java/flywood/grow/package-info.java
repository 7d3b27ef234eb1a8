/** Everything that takes a seed: landscapes, stands, tree shapes, textures and simplified meshes. */
@NullMarked
package flywood.grow;

import org.jspecify.annotations.NullMarked;
