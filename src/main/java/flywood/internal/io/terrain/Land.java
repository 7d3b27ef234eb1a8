package flywood.internal.io.terrain;

import flywood.internal.io.Notes;
import flywood.io.TerrainFacts;
import flywood.world.CoordinateSystem;
import flywood.world.Heightmap;
import java.util.BitSet;

/**
 * The land that was read from an elevation file.
 *
 * @param coordinates converts the file's own coordinates to the heightmap's
 * @param filled the samples that had no height, and were given one
 * @param notes what was assumed, and what was filled, averaged or cropped
 */
public record Land(Heightmap heightmap, CoordinateSystem coordinates, BitSet filled, TerrainFacts facts, Notes notes) {}
