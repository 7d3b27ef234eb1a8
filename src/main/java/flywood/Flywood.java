package flywood;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import flywood.grow.Lakes;
import flywood.grow.Landscape;
import flywood.grow.Planting;
import flywood.grow.Simplifier;
import flywood.grow.Tiles;
import flywood.grow.Undergrowths;
import flywood.grow.Viewpoint;
import flywood.io.BadFileException;
import flywood.io.Companions;
import flywood.io.Extent;
import flywood.io.FileKind;
import flywood.io.ModelFile;
import flywood.io.forest.SaveTarget;
import flywood.io.terrain.Land;
import flywood.io.terrain.TerrainFile;
import flywood.world.CoordinateSystem;
import flywood.world.Heightmap;
import flywood.world.Snapshot;
import flywood.world.TreeModel;
import flywood.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Where to start: makes, opens and saves a whole {@link Scene}. None of it needs OpenGL. */
public final class Flywood {
    private Flywood() {}

    /** The built-in landscape. More trees mean more land. */
    public static Scene generate(int trees, long seed) {
        return open(List.of(), new OpenOptions(trees, seed));
    }

    /**
     * A mixed forest on land of your own, at a natural density and from the centre outwards.
     *
     * @param maxTrees 0 leaves only the grass, ferns and stones, for trees of your own
     */
    public static Scene grow(Heightmap land, int maxTrees, long seed) {
        ModelCache models = new ModelCache();
        World world = new World(land, Tiles.classify(land));
        if (maxTrees != 0) {
            Planting.plant(world, seed, maxTrees, models);
        }
        world.trim();
        world.setUndergrowth(Undergrowths.natural(models));
        return Scene.of(world);
    }

    /** The pattern at its plainest: every tree shares one model of about this many triangles. */
    public static Scene lesson(int trees, int triangles, long seed) {
        World world = Landscape.lesson(seed, trees, new ModelCache().lessonModel(triangles));
        return new Scene(world, Viewpoint.ofEdge(world), List.of());
    }

    /** Opens files as {@link #open(List, OpenOptions)} does, with {@link OpenOptions#DEFAULT}. */
    public static Scene open(Path... files) {
        return open(List.of(files), OpenOptions.DEFAULT);
    }

    /**
     * Opens a .forest file, or a terrain, tree lists, models and recipes in any order.
     * What is not given is made up: the built-in landscape for no terrain and no list, a grown forest for a terrain
     * alone, and flat ground for lists alone.
     *
     * @throws BadFileException if a file cannot be read, or does not fit the others
     */
    public static Scene open(List<Path> given, OpenOptions options) {
        requireDistinct(given);
        List<Path> files = Companions.removeFrom(given);
        if (!only(files, FileKind.FOREST).isEmpty()) {
            return SavedScene.open(files, options);
        }
        List<Path> terrains = only(files, FileKind.TERRAIN);
        if (terrains.size() > 1) {
            throw new BadFileException(
                    terrains.get(1), "a scene has one terrain, and " + terrains.get(0) + " is one too");
        }
        List<Path> modelFiles = only(files, FileKind.MODEL, FileKind.RECIPE);
        var readingModels = supplyAsync(() -> new ModelChoice(modelFiles, options.modelsBySpecies()));
        var readingTerrain = supplyAsync(
                () -> terrains.stream().findFirst().map(file -> TerrainFile.open(file, options.reading(file))));
        var growingUndergrowth = supplyAsync(() -> Undergrowths.natural(new ModelCache()));
        List<Path> listFiles = only(files, FileKind.TREES);
        Optional<Inventory> inventory =
                listFiles.isEmpty() ? Optional.empty() : Optional.of(new Inventory(listFiles, options));
        Optional<Land> terrain = await(readingTerrain).map(file -> read(file, inventory, options));
        ModelChoice models = await(readingModels);

        List<String> notes = new ArrayList<>();
        World world;
        if (terrain.isPresent()) {
            Land land = terrain.get();
            world = new World(land.heightmap(), Tiles.classify(land.heightmap()));
            world.setCoordinateSystem(land.coordinates());
            notes.addAll(land.notes());
            if (inventory.isEmpty() && options.reading(terrains.get(0)).concernsTrees()) {
                notes.add(
                        "there is no tree list, so --column, --status and any --units but elevation and xy are not used");
            }
        } else if (inventory.isPresent()) {
            CoordinateSystem map = inventory.get().ownMap();
            Object names = listFiles.size() == 1 ? listFiles.get(0) : listFiles;
            world = new World(FlatGround.under(inventory.get().locate(map), names));
            world.setCoordinateSystem(map);
            notes.add(FlatGround.NOTE);
        } else {
            world = Landscape.generate(options.seed(), options.trees(), models);
        }
        if (inventory.isPresent()) {
            notes.addAll(inventory.get().plant(world, models));
        }
        // Only a real place is known to have had its water levelled by a survey.
        if (terrain.isPresent() && !world.coordinateSystem().definition().isEmpty()) {
            int lakes = Lakes.flood(world, terrain.get().filled());
            if (lakes > 0) {
                notes.add("level basins with no trees in them are drawn as water: " + lakes);
            }
        }
        if (inventory.isEmpty() && terrain.isPresent() && options.trees() > 0) {
            Planting.plant(world, options.seed(), options.trees(), models);
            notes.add("there is no tree list, so a forest was grown on the terrain");
        }
        world.trim();
        world.setUndergrowth(await(growingUndergrowth));
        notes.addAll(models.notes());
        // After the trees, so that a model that none uses can still be planted and is saved.
        models.given().forEach(world::addModel);
        Set<Path> sources = new LinkedHashSet<>(files);
        terrains.forEach(file -> sources.addAll(TerrainFile.companionsOf(file)));
        inventory.ifPresent(trees -> sources.addAll(trees.sources()));
        sources.addAll(models.sources());
        List<Census> listed = inventory.map(Inventory::censuses).orElse(List.of());
        return new Scene(world, Viewpoint.of(world), notes, listed, terrain.map(Land::facts), List.copyOf(sources));
    }

    /**
     * Reads a tree from a .glb, .gltf or .obj file, and gives it levels of detail. {@link ModelCache} has the built-in
     * species.
     *
     * @throws BadFileException if the file cannot be read
     */
    public static TreeModel readModel(Path file) {
        return Simplifier.withLevels(ModelFile.read(file).model());
    }

    /**
     * Writes a scene as it is now: to a .forest file all of it, which then needs no other file, or to a .csv its trees.
     *
     * @throws BadFileException if the file cannot be written, or is one of the scene's sources other than a .forest;
     *     an older file of that name then stays whole
     */
    public static void save(Scene scene, Path file) {
        try (Snapshot snapshot = scene.world().snapshot()) {
            SaveTarget.write(snapshot, scene.camera(), file, scene.sources());
        }
    }

    /** Where the trees are decides which part of a large terrain is kept. */
    private static Land read(TerrainFile file, Optional<Inventory> inventory, OpenOptions options) {
        Land land =
                file.read(inventory.map(trees -> trees.locate(file.coordinates(), file.extent())), options.progress());
        if (!land.coordinates().equals(file.coordinates())) {
            Extent whole = land.facts().extent().toMap(land.coordinates());
            inventory.ifPresent(trees -> trees.locate(land.coordinates(), whole));
        }
        return land;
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
    static <T> T await(CompletableFuture<T> task) {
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
