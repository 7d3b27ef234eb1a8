package flywood;

import flywood.inventory.ListOptions;
import flywood.io.Progress;
import flywood.io.ReadOptions;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Options for opening files, which supply what the files themselves do not say.
 *
 * @param trees the most trees to grow, if no tree list is given
 * @param seed the random seed for whatever is grown
 * @param modelsBySpecies a model or recipe file for a species, by its name in any letter case
 * @param reading the options for every terrain and tree list that is not in {@code readingByFile}
 * @param readingByFile the options for single files, by the path as it is given to {@code Flywood.open}
 * @param lakes whether a terrain's level basins are drawn as water
 * @param ignoresVertexColors whether the vertex colours of model files are left out
 */
public record OpenOptions(
        int trees,
        long seed,
        Map<String, Path> modelsBySpecies,
        ReadOptions reading,
        Map<Path, ReadOptions> readingByFile,
        ListOptions lists,
        Progress progress,
        boolean lakes,
        boolean ignoresVertexColors) {
    /** The default options, which grow up to a million trees from seed 1. */
    public static final OpenOptions DEFAULT = new OpenOptions(1_000_000, 1);

    public OpenOptions {
        if (trees < 0) {
            throw new IllegalArgumentException("the number of trees must be 0 or more, not " + trees);
        }
        modelsBySpecies = Map.copyOf(modelsBySpecies);
        readingByFile = Map.copyOf(readingByFile);
    }

    /** Creates options that draw no lakes, and use vertex colours. */
    public OpenOptions(
            int trees,
            long seed,
            Map<String, Path> modelsBySpecies,
            ReadOptions reading,
            Map<Path, ReadOptions> readingByFile,
            ListOptions lists,
            Progress progress) {
        this(trees, seed, modelsBySpecies, reading, readingByFile, lists, progress, false, false);
    }

    /** Creates options that read each file as it describes itself, and report no progress. */
    public OpenOptions(int trees, long seed, Map<String, Path> modelsBySpecies) {
        this(trees, seed, modelsBySpecies, ReadOptions.NONE, Map.of(), ListOptions.NONE, Progress.NONE);
    }

    /** Creates options that also draw each species with the nearest built-in one. */
    public OpenOptions(int trees, long seed) {
        this(trees, seed, Map.of());
    }

    /** Returns the options for reading one file. */
    public ReadOptions reading(Path file) {
        return readingByFile.getOrDefault(file, reading);
    }

    /**
     * Returns a copy that supplies what the terrain and the tree lists do not state, such as columns, units and the
     * coordinate system.
     */
    public OpenOptions withReading(ReadOptions forEveryFile) {
        return new OpenOptions(
                trees, seed, modelsBySpecies, forEveryFile, readingByFile, lists, progress, lakes, ignoresVertexColors);
    }

    /**
     * Returns a copy with reading options for one file, which replace the general ones. Give the path exactly as {@code
     * Flywood.open} gets it.
     */
    public OpenOptions withReading(Path file, ReadOptions forThatFile) {
        Map<Path, ReadOptions> byFile = new HashMap<>(readingByFile);
        byFile.put(file, forThatFile);
        return new OpenOptions(
                trees, seed, modelsBySpecies, reading, byFile, lists, progress, lakes, ignoresVertexColors);
    }

    /** Returns a copy with your own species tables, or the area of the plot. */
    public OpenOptions withLists(ListOptions forAllLists) {
        return new OpenOptions(
                trees,
                seed,
                modelsBySpecies,
                reading,
                readingByFile,
                forAllLists,
                progress,
                lakes,
                ignoresVertexColors);
    }

    /** Returns a copy that reports the progress of reading a terrain and tree lists to a listener. */
    public OpenOptions withProgress(Progress listener) {
        return new OpenOptions(
                trees, seed, modelsBySpecies, reading, readingByFile, lists, listener, lakes, ignoresVertexColors);
    }

    /**
     * Returns a copy that says whether a terrain's level basins are drawn as water. Otherwise they are ground on which
     * no tree is grown.
     */
    public OpenOptions withLakes(boolean drawn) {
        return new OpenOptions(
                trees, seed, modelsBySpecies, reading, readingByFile, lists, progress, drawn, ignoresVertexColors);
    }

    /**
     * Returns a copy that says whether to leave out the vertex colours of model files, in which game assets often store
     * wind weights.
     */
    public OpenOptions withVertexColorsIgnored(boolean ignored) {
        return new OpenOptions(trees, seed, modelsBySpecies, reading, readingByFile, lists, progress, lakes, ignored);
    }
}
