/**
 * Elevation files. Each format gives a {@link flywood.io.terrain.Grid}; {@link flywood.io.terrain.TerrainFile} settles
 * its place and units, and makes it into land.
 */
@NullMarked
package flywood.io.terrain;

import org.jspecify.annotations.NullMarked;
