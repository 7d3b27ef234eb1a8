package flywood;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import flywood.grow.Landscape;
import flywood.grow.Planting;
import flywood.grow.Tiles;
import flywood.grow.Undergrowths;
import flywood.grow.Viewpoint;
import flywood.io.AsciiGrid;
import flywood.io.BadFileException;
import flywood.io.FileKind;
import flywood.io.TerrainFile;
import flywood.io.TreeList;
import flywood.io.TreeTable;
import flywood.world.Heightmap;
import flywood.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Where to start: each method makes a whole {@link Scene}, and none needs OpenGL. */
public final class Flywood {
    private Flywood() {}

    /** The built-in landscape. More trees mean more land. */
    public static Scene generate(int trees, long seed) {
        return open(List.of(), new OpenOptions(trees, seed));
    }

    /** The pattern at its plainest: every tree shares one model of about this many triangles. */
    public static Scene lesson(int trees, int triangles, long seed) {
        World world = Landscape.lesson(seed, trees, new ModelCache().lessonModel(triangles));
        return new Scene(world, Viewpoint.ofEdge(world), List.of(), Optional.empty());
    }

    /**
     * Opens a terrain, tree lists, models and recipes, in any order. What is not given is made up: the built-in
     * landscape for no terrain and no list, a grown forest for a terrain alone, and flat ground for lists alone.
     *
     * @throws BadFileException if a file cannot be read, or does not fit the others
     */
    public static Scene open(List<Path> files, OpenOptions options) {
        requireDistinct(files);
        List<Path> terrains = only(files, FileKind.TERRAIN);
        if (terrains.size() > 1) {
            throw new BadFileException(
                    terrains.get(1), "a scene has one terrain, and " + terrains.get(0) + " is one too");
        }
        List<Path> modelFiles = only(files, FileKind.MODEL, FileKind.RECIPE);
        var readingModels = supplyAsync(() -> new ModelChoice(modelFiles, options.modelsBySpecies()));
        var readingTerrain = supplyAsync(() -> terrains.stream().findFirst().map(AsciiGrid::read));
        var growingUndergrowth = supplyAsync(() -> Undergrowths.natural(new ModelCache()));
        List<TreeList> lists =
                only(files, FileKind.TREES).stream().map(TreeTable::read).toList();
        Optional<TerrainFile> terrain = await(readingTerrain);
        ModelChoice models = await(readingModels);

        List<String> notes = new ArrayList<>();
        World world;
        if (terrain.isEmpty() && lists.isEmpty()) {
            world = Landscape.generate(options.seed(), options.trees(), models);
        } else {
            TerrainFile ground = terrain.orElseGet(() -> FlatGround.under(lists));
            notes.addAll(ground.notes());
            Heightmap land = ground.heightmap();
            world = new World(land, Tiles.classify(land));
            // Growing a species takes longer than planting it, so all are grown side by side first.
            lists.stream().flatMap(list -> list.species().stream()).toList().parallelStream()
                    .forEach(models::variants);
            for (TreeList list : lists) {
                notes.addAll(new ListedTrees(list, models).plant(world, ground.units(), options.seed()));
            }
            if (lists.isEmpty() && options.trees() > 0) {
                Planting.plant(world, options.seed(), options.trees(), models);
                notes.add("there is no tree list, so a forest was grown on the terrain");
            }
            world.trim();
        }
        world.setUndergrowth(await(growingUndergrowth));
        notes.addAll(models.notes());
        Optional<Census> listed = lists.isEmpty() ? Optional.empty() : Optional.of(Census.of(lists));
        return new Scene(world, Viewpoint.of(world), notes, listed);
    }

    private static void requireDistinct(List<Path> files) {
        Set<Path> seen = new HashSet<>();
        for (Path file : files) {
            if (!seen.add(file.toAbsolutePath().normalize())) {
                throw new BadFileException(file, "this file is given twice");
            }
        }
    }

    private static List<Path> only(List<Path> files, FileKind... kinds) {
        return files.stream()
                .filter(file -> List.of(kinds).contains(FileKind.of(file)))
                .toList();
    }

    /** Throws what the task threw, as if it had run on this thread. */
    private static <T> T await(CompletableFuture<T> task) {
        try {
            return task.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : e;
        }
    }
}
