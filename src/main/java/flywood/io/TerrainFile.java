package flywood.io;

import flywood.world.CoordinateSystem;
import flywood.world.Heightmap;
import java.util.List;

/**
 * What an elevation file holds.
 *
 * @param coordinates takes the file's own coordinates to the heightmap's
 * @param notes everything that had to be assumed
 */
public record TerrainFile(Heightmap heightmap, CoordinateSystem coordinates, TerrainFacts facts, List<String> notes) {
    public TerrainFile {
        notes = List.copyOf(notes);
    }
}
