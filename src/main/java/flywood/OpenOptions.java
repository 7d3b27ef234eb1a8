package flywood;

import flywood.inventory.ListOptions;
import flywood.io.Progress;
import flywood.io.ReadOptions;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * What the files themselves do not say.
 *
 * @param trees the most trees to grow, where no tree list is given
 * @param seed decides whatever is grown
 * @param modelsBySpecies a model or recipe file for a species, by its name in any letter case
 * @param reading for every terrain and tree list that is not in {@code readingByFile}
 * @param readingByFile by the path as it is given to {@code Flywood.open}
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
    /** Up to a million trees, from seed 1. */
    public static final OpenOptions DEFAULT = new OpenOptions(1_000_000, 1);

    public OpenOptions {
        if (trees < 0) {
            throw new IllegalArgumentException("the number of trees must be 0 or more, not " + trees);
        }
        modelsBySpecies = Map.copyOf(modelsBySpecies);
        readingByFile = Map.copyOf(readingByFile);
    }

    /** Draws no lakes, and uses vertex colours. */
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

    /** Takes each file as it describes itself, and reports no progress. */
    public OpenOptions(int trees, long seed, Map<String, Path> modelsBySpecies) {
        this(trees, seed, modelsBySpecies, ReadOptions.NONE, Map.of(), ListOptions.NONE, Progress.NONE);
    }

    /** Also draws each species with the nearest built-in one. */
    public OpenOptions(int trees, long seed) {
        this(trees, seed, Map.of());
    }

    /** How one file is to be read. */
    public ReadOptions reading(Path file) {
        return readingByFile.getOrDefault(file, reading);
    }

    /** Says what the terrain and the tree lists do not: columns, units, coordinate system. */
    public OpenOptions withReading(ReadOptions forEveryFile) {
        return new OpenOptions(
                trees, seed, modelsBySpecies, forEveryFile, readingByFile, lists, progress, lakes, ignoresVertexColors);
    }

    /** Says it for one file, in place of what holds for every file. Give the path as {@code Flywood.open} gets it. */
    public OpenOptions withReading(Path file, ReadOptions forThatFile) {
        Map<Path, ReadOptions> byFile = new HashMap<>(readingByFile);
        byFile.put(file, forThatFile);
        return new OpenOptions(
                trees, seed, modelsBySpecies, reading, byFile, lists, progress, lakes, ignoresVertexColors);
    }

    /** Gives species tables of your own, or the area of the plot. */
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

    /** The listener hears how far the reading of a terrain and of tree lists has come. */
    public OpenOptions withProgress(Progress listener) {
        return new OpenOptions(
                trees, seed, modelsBySpecies, reading, readingByFile, lists, listener, lakes, ignoresVertexColors);
    }

    /** Says whether a terrain's level basins are drawn as water. Otherwise they are ground on which no tree is grown. */
    public OpenOptions withLakes(boolean drawn) {
        return new OpenOptions(
                trees, seed, modelsBySpecies, reading, readingByFile, lists, progress, drawn, ignoresVertexColors);
    }

    /** Says whether to leave out the vertex colours of model files, in which game assets often store wind weights. */
    public OpenOptions withVertexColorsIgnored(boolean ignored) {
        return new OpenOptions(trees, seed, modelsBySpecies, reading, readingByFile, lists, progress, lakes, ignored);
    }
}
