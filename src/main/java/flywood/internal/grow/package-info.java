/**
 * Procedural generation from a seed: landscapes, stands, tree shapes and simplified meshes. The numbers in its formulas
 * only shape how the result looks. They are not measurements, unless a comment gives a source.
 */
@NullMarked
package flywood.internal.grow;

import org.jspecify.annotations.NullMarked;
