package flywood.app.chart;

import static flywood.internal.io.Messages.quote;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import flywood.io.BadFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Reads a CSV file with the columns {@code trees} and {@code medianMs}, and optionally {@code view} and {@code name}.
 */
public final class TimingTable {
    private static final int MAX_ROWS = 10_000;
    private static final double SMALLEST = 1e-6;
    private static final double LARGEST = 1e12;

    private final Path file;
    private final List<String> headings;

    private TimingTable(Path file, CsvRecord header) {
        this.file = file;
        headings = header.getFields().stream().map(TimingTable::key).toList();
        for (String column : List.of("trees", "medianMs")) {
            if (!headings.contains(key(column))) {
                throw error(
                        header,
                        "there is no column named " + column + " in " + quote(String.join(",", header.getFields()))
                                + "; the first row must be the headings, with commas between them");
            }
        }
        for (String column : List.of("trees", "medianMs", "view", "name")) {
            if (headings.indexOf(key(column)) != headings.lastIndexOf(key(column))) {
                throw error(header, "two columns are named " + column);
            }
        }
    }

    /** Returns the file's timings, of which there is at least one. */
    public static List<Timing> read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadFileException(file, "there is no such file");
        }
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .detectBomHeader(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(file)) {
            Iterator<CsvRecord> rows = csv.stream()
                    .filter(row -> !row.getFields().stream().allMatch(String::isBlank))
                    .iterator();
            List<Timing> timings = rows.hasNext() ? new TimingTable(file, rows.next()).timings(rows) : List.of();
            if (timings.isEmpty()) {
                throw new BadFileException(file, "there are no rows to draw");
            }
            return timings;
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            throw new BadFileException(file, "it cannot be read as CSV (" + e.getMessage() + ")", e);
        }
    }

    private List<Timing> timings(Iterator<CsvRecord> rows) {
        List<Timing> timings = new ArrayList<>();
        Set<List<Object>> places = new HashSet<>();
        rows.forEachRemaining(row -> {
            if (timings.size() == MAX_ROWS) {
                throw new BadFileException(file, "a chart takes at most " + MAX_ROWS + " rows");
            }
            if (row.getFieldCount() != headings.size()) {
                throw error(row, "expected one value for each heading");
            }
            Timing timing = new Timing(
                    text(row, "view", ""),
                    text(row, "name", Timing.OWN_NAME),
                    number(row, "trees"),
                    number(row, "medianMs"));
            if (!places.add(List.of(timing.view(), timing.name(), timing.trees()))) {
                throw error(row, "an earlier row has the same view, name and trees");
            }
            timings.add(timing);
        });
        return timings;
    }

    private String text(CsvRecord row, String column, String absent) {
        int index = headings.indexOf(key(column));
        return index < 0 ? absent : row.getField(index).strip();
    }

    private double number(CsvRecord row, String column) {
        String text = text(row, column, "");
        double value;
        try {
            value = Double.parseDouble(text);
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!(value >= SMALLEST && value <= LARGEST)) {
            throw error(row, column + " must be a number from a millionth to a trillion, not " + quote(text));
        }
        return value;
    }

    /** Normalises a heading, so that "Median ms" and "median_ms" both match medianMs. */
    private static String key(String heading) {
        return heading.replaceAll("[\\h_-]", "").toLowerCase(Locale.ROOT);
    }

    private BadFileException error(CsvRecord row, String cause) {
        return new BadFileException(file, row.getStartingLineNumber(), cause);
    }
}
