package flywood;

import flywood.grow.Viewpoint;
import flywood.io.TerrainFacts;
import flywood.world.Camera;
import flywood.world.World;
import java.util.List;
import java.util.Optional;

/**
 * A world that is ready to draw.
 *
 * @param camera a good first view
 * @param notes everything that was assumed or left out, a sentence each, for the user to see
 * @param listed what the tree lists said; empty where the trees were grown
 * @param terrain the elevation file as it was read; empty where there was none
 */
public record Scene(
        World world, Camera camera, List<String> notes, Optional<Census> listed, Optional<TerrainFacts> terrain) {
    public Scene {
        notes = List.copyOf(notes);
    }

    public Scene(World world, Camera camera, List<String> notes, Optional<Census> listed) {
        this(world, camera, notes, listed, Optional.empty());
    }

    public Scene withCamera(Camera view) {
        return new Scene(world, view, notes, listed, terrain);
    }

    /** A world with nothing to note, seen from a good place. */
    public static Scene of(World world) {
        return new Scene(world, Viewpoint.of(world), List.of(), Optional.empty());
    }

    /** The figures of the tree lists, or else of the trees that were grown. */
    public Census census() {
        return listed.orElseGet(() -> Census.of(world));
    }
}
