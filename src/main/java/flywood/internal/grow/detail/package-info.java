/** Simplifies one part of a tree. Wood is simplified as a mesh, and foliage by thinning its cards. */
@NullMarked
package flywood.internal.grow.detail;

import org.jspecify.annotations.NullMarked;
