/**
 * Reads elevation files. Each format gives a {@link flywood.io.terrain.Grid}, and {@link
 * flywood.io.terrain.TerrainFile} decides its place and units and turns it into land.
 */
@NullMarked
package flywood.io.terrain;

import org.jspecify.annotations.NullMarked;
