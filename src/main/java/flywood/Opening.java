package flywood;

import flywood.grow.Lakes;
import flywood.grow.Landscape;
import flywood.grow.Planting;
import flywood.grow.Tiles;
import flywood.grow.Undergrowths;
import flywood.grow.Viewpoint;
import flywood.inventory.Inventory;
import flywood.inventory.ModelChoice;
import flywood.io.Background;
import flywood.io.Extent;
import flywood.io.Notes;
import flywood.io.terrain.Land;
import flywood.io.terrain.TerrainFile;
import flywood.world.Undergrowth;
import flywood.world.World;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes a scene of a terrain, tree lists and models, and makes up whichever of them is missing. */
final class Opening {
    private final SceneFiles files;
    private final OpenOptions options;
    private final Background<List<Undergrowth>> undergrowth;
    private final Optional<Inventory> inventory;
    private final Optional<Land> terrain;
    private final ModelChoice models;
    private final Notes notes = new Notes();

    /** Reads the files, side by side. */
    Opening(SceneFiles files, OpenOptions options) {
        this.files = files;
        this.options = options;
        Optional<Path> terrainFile = files.terrain();
        ModelCache cache = new ModelCache();
        var readingModels =
                new Background<>(() -> new ModelChoice(files.models(), options.modelsBySpecies(), cache, cache::load));
        var readingTerrain =
                new Background<>(() -> terrainFile.map(file -> TerrainFile.open(file, options.reading(file))));
        undergrowth = new Background<>(() -> Undergrowths.natural(cache));
        inventory = files.lists().isEmpty()
                ? Optional.empty()
                : Optional.of(new Inventory(
                        files.lists(),
                        options::reading,
                        options.lists(),
                        options.modelsBySpecies().keySet(),
                        options.progress()));
        if (inventory.isEmpty() && options.trees() > 0) {
            // Ready by the time that the land is. Whatever fails here fails again when the trees are planted.
            new Background<>(() -> Planting.SPECIES.stream()
                    .map(readingModels.await()::variants)
                    .toList());
        }
        terrain = readingTerrain.await().map(this::read);
        models = readingModels.await();
    }

    /** Where the trees are decides which part of a large terrain is kept. */
    private Land read(TerrainFile file) {
        Land land =
                file.read(inventory.map(trees -> trees.locate(file.coordinates(), file.extent())), options.progress());
        if (!land.coordinates().equals(file.coordinates())) {
            Extent whole = land.facts().extent().toMap(land.coordinates());
            inventory.ifPresent(trees -> trees.locate(land.coordinates(), whole));
        }
        return land;
    }

    Scene scene() {
        World world = terrain.map(this::onTerrain)
                .or(() -> inventory.map(this::onFlatGround))
                .orElseGet(() -> Landscape.generate(options.seed(), options.trees(), models));
        world.trim();
        world.setUndergrowth(undergrowth.await());
        models.notes().forEach(notes::note);
        world.setWarnings(notes.warnings());
        // After the trees, so that a model that none uses can still be planted and is saved.
        models.given().forEach(world::addModel);
        return new Scene(
                world,
                Viewpoint.of(world),
                notes.routine(),
                inventory.map(Inventory::censuses).orElse(List.of()),
                terrain.map(Land::facts),
                sources());
    }

    private World onTerrain(Land land) {
        World world = new World(land.heightmap(), Tiles.classify(land.heightmap()));
        world.setCoordinateSystem(land.coordinates());
        land.notes().forEach(notes::note);
        if (inventory.isPresent()) {
            notes.addAll(inventory.get().plant(world, models, options.seed()));
        } else if (options.reading(files.terrain().orElseThrow()).concernsTrees()) {
            notes.note(
                    "there is no tree list, so --column, --status and any --units but elevation and xy are not used");
        }
        // Only a real place is known to have had its water levelled by a survey.
        int lakes = land.coordinates().definition().isEmpty() ? 0 : Lakes.flood(world, land.filled());
        if (lakes > 0) {
            notes.note("level basins with no trees in them are drawn as water: " + lakes);
        }
        if (inventory.isEmpty() && options.trees() > 0) {
            Planting.plant(world, options.seed(), options.trees(), models);
            notes.note("there is no tree list, so a forest was grown on the terrain");
        }
        return world;
    }

    private World onFlatGround(Inventory trees) {
        World world = trees.flatWorld();
        notes.note("there is no terrain, so the trees stand on flat ground");
        notes.addAll(trees.plant(world, models, options.seed()));
        return world;
    }

    private List<Path> sources() {
        Set<Path> sources = new LinkedHashSet<>(files.all());
        files.terrain().ifPresent(file -> sources.addAll(TerrainFile.companionsOf(file)));
        inventory.ifPresent(trees -> sources.addAll(trees.sources()));
        sources.addAll(models.sources());
        return List.copyOf(sources);
    }
}
