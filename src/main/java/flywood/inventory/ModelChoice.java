package flywood.inventory;

import flywood.grow.Simplifier;
import flywood.io.BadFileException;
import flywood.io.FileKind;
import flywood.io.model.ModelFile;
import flywood.io.model.RecipeReader;
import flywood.world.Species;
import flywood.world.Status;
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
    private final List<TreeModel> forEveryTree;
    private final Map<String, List<TreeModel>> tied = new TreeMap<>();
    private final Set<String> asked = ConcurrentHashMap.newKeySet();
    private final List<String> notes = new ArrayList<>();
    private final List<Path> sources = new ArrayList<>();

    /**
     * Reads the files; one that serves several species is read once, so that they share one flyweight.
     *
     * @param recipes grows the variants of a recipe file
     */
    public ModelChoice(
            List<Path> filesForEveryTree,
            Map<String, Path> filesBySpecies,
            Species builtIn,
            Function<Path, List<TreeModel>> recipes) {
        this.builtIn = builtIn;
        this.recipes = recipes;
        Map<Path, List<TreeModel>> loaded = new HashMap<>();
        new TreeMap<>(filesBySpecies).forEach((name, file) -> {
            String species = name.toLowerCase(Locale.ROOT);
            tied.put(species, loaded.computeIfAbsent(file, unread -> load(unread, species)));
        });
        forEveryTree = filesForEveryTree.stream()
                .flatMap(file -> loaded.computeIfAbsent(file, unread -> load(unread, null)).stream())
                .toList();
    }

    private List<TreeModel> load(Path file, @Nullable String species) {
        FileKind kind = FileKind.of(file);
        sources.add(file);
        if (kind == FileKind.RECIPE) {
            sources.addAll(RecipeReader.companionsOf(file));
            return recipes.apply(file);
        }
        if (kind != FileKind.MODEL) {
            throw new BadFileException(file, "a species needs a model (.glb, .gltf, .obj) or a recipe (.toml)");
        }
        ModelFile read = species == null ? ModelFile.read(file) : ModelFile.read(file, species);
        notes.addAll(read.notes());
        sources.addAll(read.companions());
        return List.of(Simplifier.withLevels(read.model()));
    }

    /** Whether {@link #variants} has an answer of its own for this name, rather than the default's. */
    private boolean knows(String species) {
        return tied.containsKey(species) || !forEveryTree.isEmpty() || RecipeReader.BUILT_IN.contains(species);
    }

    boolean isOneForAll() {
        return !forEveryTree.isEmpty();
    }

    /** Whether a species is drawn by its own recipe in models/, rather than by a file of the user's. */
    boolean isBuiltIn(String species) {
        return !tied.containsKey(species) && (forEveryTree.isEmpty() || Status.of(species) != Status.LIVE);
    }

    /** Like {@link #variants}, but a dead tree is never drawn by a model that is given for every living one. */
    List<TreeModel> ofListed(String species) {
        return isBuiltIn(species) && RecipeReader.BUILT_IN.contains(species)
                ? builtIn.variants(species)
                : variants(species);
    }

    @Override
    public List<TreeModel> variants(String species) {
        String known = knows(species) ? species : DEFAULT_SPECIES;
        asked.add(known);
        if (tied.containsKey(known)) {
            return tied.get(known);
        }
        return forEveryTree.isEmpty() ? builtIn.variants(known) : forEveryTree;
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
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        tied.keySet().stream()
                .filter(species -> !asked.contains(species))
                .forEach(species -> all.add("no tree is of the species " + species + ", so its model is not used"));
        return all;
    }
}
