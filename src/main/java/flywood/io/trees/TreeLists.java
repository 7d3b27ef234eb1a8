package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.io.FileKind;
import flywood.io.Progress;
import flywood.io.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads tree lists of every format. */
public final class TreeLists {
    private static final long MAX_BYTES = 4_000_000_000L;

    private final SpeciesTable species;
    private final Progress progress;
    private final List<TreeList> lists = new ArrayList<>();
    /** The steps of simulations, and their titles. */
    private final List<TreeList> steps = new ArrayList<>();

    private final List<String> titles = new ArrayList<>();
    private final Set<Path> indexed = new HashSet<>();

    private TreeLists(SpeciesTable species, Progress progress) {
        this.species = species;
        this.progress = progress;
    }

    /**
     * One list for each file, and for each that an index names. Stands of several years become a series.
     *
     * @throws BadFileException if one cannot be read, or could be read in more than one way
     */
    public static List<TreeList> read(
            List<Path> files, Function<Path, ReadOptions> options, SpeciesTable species, Progress progress) {
        TreeLists reader = new TreeLists(species, progress);
        List<Path> others = new ArrayList<>();
        for (Path file : files) {
            Optional<SvsIndex> index = FileKind.extension(file).equals("svs") ? SvsIndex.of(file) : Optional.empty();
            index.ifPresentOrElse(found -> reader.addSteps(found, options.apply(file)), () -> others.add(file));
        }
        // A pattern such as *.svs names an index and all its files.
        others.removeIf(file -> reader.indexed.contains(file.toAbsolutePath().normalize()));
        others.forEach(file -> reader.add(file, options.apply(file)));
        List<String> labels = SvsIndex.labels(reader.titles);
        for (int i = 0; i < labels.size(); i++) {
            reader.steps.get(i).label(labels.get(i));
        }
        reader.lists.stream()
                .filter(TreeList::isSvs)
                .findFirst()
                .ifPresent(list -> list.note("sizes and positions are in the units of each file's #UNITS line, and tree"
                        + " classes 90 to 98 are dead"));
        return reader.lists;
    }

    private void addSteps(SvsIndex index, ReadOptions options) {
        for (SvsIndex.Step step : index.steps()) {
            if (SvsIndex.of(step.file()).isPresent()) {
                throw new BadFileException(step.file(), "an index lists this file, which is an index too");
            }
            steps.add(read(new SvsStand(step.file()), options));
            titles.add(step.title());
            indexed.add(step.file().toAbsolutePath().normalize());
        }
        index.reportAbsent(lists.get(lists.size() - 1));
    }

    private void add(Path file, ReadOptions options) {
        sizeOf(file);
        switch (FileKind.extension(file)) {
            case "trl" ->
                throw new BadFileException(
                        file,
                        "a .trl tree list of the Forest Vegetation Simulator holds no tree positions; run the stand"
                                + " with the SVS keyword, and open the _index.svs that it writes");
            case "svs" -> {
                SvsStand stand = new SvsStand(file);
                TreeList list = read(stand, options);
                if (!SvsIndex.yearIn(stand.title()).isEmpty()) {
                    steps.add(list);
                    titles.add(stand.title());
                }
            }
            case "geojson", "json", "geojsonl" -> read(WideTable.lengthen(new GeoJsonPoints(file), options), options);
            default -> read(WideTable.lengthen(new DelimitedText(file, options), options), options);
        }
    }

    private TreeList read(Table table, ReadOptions options) {
        String activity = "reading " + table.file().getFileName();
        double bytes = sizeOf(table.file()) + 1;
        progress.report(activity, 0);
        TreeList list =
                new TreeList(table, options, species, done -> progress.report(activity, Math.min(0.99, done / bytes)));
        progress.report(activity, 1);
        lists.add(list);
        return list;
    }

    private static long sizeOf(Path file) {
        try {
            long bytes = Files.size(file);
            if (bytes > MAX_BYTES) {
                throw new BadFileException(file, "a tree list may be at most 4 GB");
            }
            return bytes;
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }
}
