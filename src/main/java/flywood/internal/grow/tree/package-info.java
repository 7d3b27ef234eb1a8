/** Grows the mesh of a tree, a tuft or a stone from its recipe. */
@NullMarked
package flywood.internal.grow.tree;

import org.jspecify.annotations.NullMarked;
