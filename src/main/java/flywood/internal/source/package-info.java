/** What the renderer reads: a tree source, a height source and the sun's path, with their implementations for a world. */
@NullMarked
package flywood.internal.source;

import org.jspecify.annotations.NullMarked;
