/** The meshes and textures of tree models on the GPU, and what the seasons do to them. */
@NullMarked
package flywood.internal.render.model;

import org.jspecify.annotations.NullMarked;
