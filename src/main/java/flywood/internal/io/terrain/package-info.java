/**
 * Reads elevation files. Each format gives a {@link flywood.internal.io.terrain.Grid}, and {@link
 * flywood.internal.io.terrain.TerrainFile} decides its place and units and turns it into land.
 */
@NullMarked
package flywood.internal.io.terrain;

import org.jspecify.annotations.NullMarked;
