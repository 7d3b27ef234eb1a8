package flywood.io;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The rows of a table of trees, kept by column so that a row is no object. Every row has a position. */
public final class TreeList {
    public static final int MAX_ROWS = 20_000_000;
    private static final int MAX_SPECIES = 10_000;

    private final Path file;
    private final Map<Column, double[]> values = new EnumMap<>(Column.class);
    private final List<String> speciesNames = new ArrayList<>();
    private final Map<String, Integer> speciesIndices = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private int[] lines = new int[0];
    private int size;

    TreeList(Path file, Set<Column> present) {
        this.file = file;
        present.forEach(column -> values.put(column, new double[0]));
    }

    /** Appends a row, whose values are then {@link #set}. */
    void add(long line) {
        if (size == MAX_ROWS) {
            throw new BadFileException(
                    file, line, String.format(Locale.ROOT, "a list may hold at most %,d trees", MAX_ROWS));
        }
        if (size == lines.length) {
            lines = Arrays.copyOf(lines, Math.min(MAX_ROWS, 2 * size + 1024));
            values.replaceAll((column, all) -> Arrays.copyOf(all, lines.length));
        }
        lines[size++] = (int) line;
    }

    /** Sets a value of the last row. */
    void set(Column column, double value) {
        requireNonNull(values.get(column))[size - 1] = value;
    }

    /** The value that stands for a name in the {@link Column#SPECIES} column. */
    int speciesIndex(String name, long line) {
        return speciesIndices.computeIfAbsent(name.toLowerCase(Locale.ROOT), added -> {
            if (speciesNames.size() == MAX_SPECIES) {
                throw new BadFileException(file, line, "a list may name at most " + MAX_SPECIES + " species");
            }
            speciesNames.add(added.replaceAll("\\p{Cc}", "?"));
            return speciesNames.size() - 1;
        });
    }

    void note(String note) {
        notes.add(file.getFileName() + ": " + note);
    }

    public Path file() {
        return file;
    }

    public int size() {
        return size;
    }

    /** A value in metres or degrees, or an index into {@link #species()}; NaN where the file gives none. */
    public double get(Column column, int row) {
        double[] all = values.get(column);
        return all == null ? Double.NaN : all[row];
    }

    /** The count, range and mean of the values that the file gives. */
    public DoubleSummaryStatistics summary(Column column) {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        double[] all = values.get(column);
        for (int row = 0; all != null && row < size; row++) {
            if (!Double.isNaN(all[row])) {
                summary.accept(all[row]);
            }
        }
        return summary;
    }

    /** The line of the file that a row came from. */
    public int line(int row) {
        return lines[row];
    }

    /** The species that the file names, in lower case. */
    public List<String> species() {
        return Collections.unmodifiableList(speciesNames);
    }

    /** Everything that had to be assumed. */
    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }
}
