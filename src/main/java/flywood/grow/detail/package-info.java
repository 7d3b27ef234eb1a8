/** Simplifies one part of a tree: wood as a mesh, and foliage by thinning its cards. */
@NullMarked
package flywood.grow.detail;

import org.jspecify.annotations.NullMarked;
