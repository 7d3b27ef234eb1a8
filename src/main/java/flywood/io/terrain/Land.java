package flywood.io.terrain;

import flywood.io.TerrainFacts;
import flywood.world.CoordinateSystem;
import flywood.world.Heightmap;
import java.util.BitSet;
import java.util.List;

/**
 * What an elevation file holds.
 *
 * @param coordinates takes the file's own coordinates to the heightmap's
 * @param filled the samples that had no height, and were given one
 * @param notes everything that had to be assumed
 */
public record Land(
        Heightmap heightmap, CoordinateSystem coordinates, BitSet filled, TerrainFacts facts, List<String> notes) {
    public Land {
        notes = List.copyOf(notes);
    }
}
