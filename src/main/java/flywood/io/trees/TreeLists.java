package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.io.FileKind;
import flywood.io.Progress;
import flywood.io.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads tree lists of every format. */
public final class TreeLists {
    private static final long MAX_BYTES = 4_000_000_000L;

    private final Function<Path, ReadOptions> options;
    private final SpeciesTable species;
    private final Progress progress;
    private final boolean several;
    private final List<TreeList> lists = new ArrayList<>();

    /** The steps of simulations. */
    private final List<TreeList> steps = new ArrayList<>();

    private TreeLists(Function<Path, ReadOptions> options, SpeciesTable species, Progress progress, boolean several) {
        this.options = options;
        this.species = species;
        this.progress = progress;
        this.several = several;
    }

    /**
     * One list for each file, and for each that an index names. Stands of several years become a series.
     *
     * @throws BadFileException if one cannot be read, or could be read in more than one way
     */
    public static List<TreeList> read(
            List<Path> files, Function<Path, ReadOptions> options, SpeciesTable species, Progress progress) {
        return new TreeLists(options, species, progress, files.size() > 1).read(files);
    }

    private List<TreeList> read(List<Path> files) {
        List<Path> others = new ArrayList<>();
        for (Path file : files) {
            indexIn(file).ifPresentOrElse(index -> addSteps(index, options.apply(file)), () -> others.add(file));
        }
        // A pattern such as *.svs names an index and all its files.
        Set<Path> indexed = steps.stream().map(step -> absolute(step.file())).collect(Collectors.toSet());
        for (Path file : others) {
            if (!indexed.contains(absolute(file))) {
                TreeList list = add(file, FileKind.extension(file), options.apply(file));
                if (!SvsIndex.yearIn(list.table.title).isEmpty()) {
                    steps.add(list);
                }
            }
        }
        List<String> labels =
                SvsIndex.labels(steps.stream().map(step -> step.table.title).toList());
        for (int i = 0; i < labels.size(); i++) {
            steps.get(i).label(labels.get(i));
        }
        return lists;
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private Optional<SvsIndex> indexIn(Path file) {
        return FileKind.extension(file).equals("svs")
                ? SvsIndex.of(TextFile.of(file, options.apply(file).encoding()))
                : Optional.empty();
    }

    private void addSteps(SvsIndex index, ReadOptions reading) {
        for (SvsIndex.Step step : index.steps()) {
            if (indexIn(step.file()).isPresent()) {
                throw new BadFileException(step.file(), "an index lists this file, which is an index too");
            }
            TreeList list = add(step.file(), "svs", reading);
            list.table.title = step.title();
            steps.add(list);
        }
        index.reportAbsent(lists.get(lists.size() - 1));
    }

    private TreeList add(Path file, String format, ReadOptions reading) {
        String activity = "reading " + file.getFileName();
        double bytes = sizeOf(file) + 1;
        progress.report(activity, 0);
        Table table = new Table(file, done -> progress.report(activity, Math.min(0.99, done / bytes)));
        TextFile text = TextFile.of(file, reading.encoding());
        text.report(table.notes);
        switch (format) {
            case "trl" ->
                throw new BadFileException(
                        file,
                        "a .trl tree list of the Forest Vegetation Simulator holds no tree positions; run the stand"
                                + " with the SVS keyword, and open the _index.svs that it writes");
            case "svs" -> SvsStand.read(text, table);
            case "geojson", "json", "geojsonl" -> GeoJsonPoints.read(text, table);
            default -> DelimitedText.read(text, reading, table);
        }
        TreeList list = new TreeList(WideTable.lengthen(table, reading), reading, species, several);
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
