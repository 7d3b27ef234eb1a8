/**
 * Reads elevation files. Each format gives a {@code Grid}, and {@code TerrainFile} decides its place and units and
 * turns it into land.
 */
@NullMarked
package flywood.internal.io.terrain;

import org.jspecify.annotations.NullMarked;
