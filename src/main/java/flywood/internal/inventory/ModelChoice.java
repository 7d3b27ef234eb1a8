package flywood.internal.inventory;

import flywood.internal.grow.Simplifier;
import flywood.internal.io.FileKind;
import flywood.internal.io.Notes;
import flywood.internal.io.model.ModelFile;
import flywood.internal.io.model.RecipeReader;
import flywood.internal.world.MeshModel;
import flywood.internal.world.Status;
import flywood.internal.world.TooManyModelsException;
import flywood.io.BadFileException;
import flywood.world.Species;
import flywood.world.TreeModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The models for each species: the file tied to it, or else the files given for every tree, or else the built-in. */
public final class ModelChoice implements Species {
    /** Stands in for a species that is not given or not known. */
    static final String DEFAULT_SPECIES = "spruce";

    private final Species builtIn;
    private final Function<Path, List<TreeModel>> recipes;
    private final boolean ignoresVertexColors;
    private final List<TreeModel> forEveryTree;
    private final Map<String, List<TreeModel>> tied = new TreeMap<>();
    private final Set<String> asked = ConcurrentHashMap.newKeySet();
    private final Notes notes = new Notes();
    private final List<Path> sources = new ArrayList<>();
    private int grownVariants;

    /**
     * Reads the files; one that serves several species is read once, so that they share one flyweight.
     *
     * @param recipes grows the variants of a recipe file
     */
    public ModelChoice(
            List<Path> filesForEveryTree,
            Map<String, Path> filesBySpecies,
            Species builtIn,
            Function<Path, List<TreeModel>> recipes,
            boolean ignoresVertexColors) {
        this.ignoresVertexColors = ignoresVertexColors;
        this.builtIn = builtIn;
        this.recipes = recipes;
        Map<Path, List<TreeModel>> loaded = new HashMap<>();
        // Each file holds at least one model, so too many are refused before any is read.
        Stream.concat(filesForEveryTree.stream(), filesBySpecies.values().stream())
                .distinct()
                .skip(TooManyModelsException.LIMIT)
                .findFirst()
                .ifPresent(file -> {
                    throw tooMany(file);
                });
        forEveryTree = filesForEveryTree.stream()
                .flatMap(file -> loaded.computeIfAbsent(file, unread -> load(unread, null)).stream())
                .toList();
        new TreeMap<>(filesBySpecies).forEach((name, file) -> {
            String species = name.toLowerCase(Locale.ROOT);
            tied.put(
                    species,
                    loaded.computeIfAbsent(file, unread -> load(unread, species)).stream()
                            .map(model -> as(species, model))
                            .toList());
        });
    }

    private List<TreeModel> load(Path file, @Nullable String species) {
        FileKind kind = FileKind.of(file);
        sources.add(file);
        if (kind == FileKind.RECIPE) {
            sources.addAll(RecipeReader.companionsOf(file));
            List<TreeModel> variants = recipes.apply(file);
            grownVariants += variants.size();
            if (grownVariants > TooManyModelsException.LIMIT) {
                throw tooMany(file);
            }
            return variants;
        }
        if (kind != FileKind.MODEL) {
            throw new BadFileException(file, "a species needs a model (.glb, .gltf, .obj) or a recipe (.toml)");
        }
        ModelFile read = ModelFile.read(file, species == null ? FileKind.stem(file) : species, ignoresVertexColors);
        notes.addAll(read.notes());
        sources.addAll(read.companions());
        return List.of(Simplifier.withLevels(read.model()));
    }

    /** The refusal of a file whose models do not fit in a world. */
    public static BadFileException tooMany(Path file) {
        return new BadFileException(
                file,
                "a world holds at most " + TooManyModelsException.LIMIT + " tree models, counting each variant of a"
                        + " recipe or built-in species, and this scene needs more; give fewer, or let species share a file");
    }

    /** A world tells dead trees from living ones by the species of their models, whatever the files are called. */
    private static TreeModel as(String species, TreeModel model) {
        return Status.of(model.species()) == Status.of(species)
                ? model
                : MeshModel.of(model).withSpecies(species);
    }

    /** The files tied to a species, or else those for every tree that are as alive or as dead as it is. */
    private List<TreeModel> own(String species) {
        return tied.getOrDefault(
                species,
                forEveryTree.stream()
                        .filter(model -> Status.of(model.species()) == Status.of(species))
                        .toList());
    }

    /** Whether living trees are drawn alike, whatever their species. */
    boolean isOneForAll() {
        return forEveryTree.stream().anyMatch(model -> Status.of(model.species()) == Status.LIVE);
    }

    /** Whether a species is drawn by its own recipe in models/, rather than by a file of the user's. */
    boolean isBuiltIn(String species) {
        return own(species).isEmpty();
    }

    /** For a tree of a list, which must look as alive or as dead as the list says. */
    List<TreeModel> ofListed(String species) {
        String known = !isBuiltIn(species) || RecipeReader.BUILT_IN.contains(species) ? species : DEFAULT_SPECIES;
        asked.add(known);
        return isBuiltIn(known) ? builtIn.variants(known) : own(known);
    }

    /** For a grown forest, which mixes no built-in model with the files that are given for every tree. */
    @Override
    public List<TreeModel> variants(String species) {
        return isBuiltIn(species) && !forEveryTree.isEmpty() ? forEveryTree : ofListed(species);
    }

    /** The models of the user's files. */
    public List<TreeModel> given() {
        return Stream.concat(forEveryTree.stream(), tied.values().stream().flatMap(List::stream))
                .toList();
    }

    public List<Path> sources() {
        return sources;
    }

    /** Ask once the trees are planted. */
    public Notes notes() {
        Notes all = new Notes();
        all.addAll(notes);
        tied.keySet().stream()
                .filter(species -> !asked.contains(species))
                .forEach(species -> all.warn("no tree is of the species " + species + ", so its model is not used"));
        Stream.of(Status.SNAG_SPECIES, Status.LOG_SPECIES, Status.STUMP_SPECIES)
                .filter(species -> isOneForAll() && asked.contains(species) && isBuiltIn(species))
                .forEach(species -> all.note("the model is for living trees, so dead wood is drawn as the built-in "
                        + species + "; --model " + species + "=FILE gives another"));
        return all;
    }
}
