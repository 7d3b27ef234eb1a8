package flywood.io;

import flywood.world.Heightmap;
import java.util.List;

/**
 * What an elevation file holds.
 *
 * @param units takes the file's own coordinates to the heightmap's
 * @param notes everything that had to be assumed
 */
public record TerrainFile(Heightmap heightmap, MapUnits units, List<String> notes) {
    public TerrainFile {
        notes = List.copyOf(notes);
    }
}
