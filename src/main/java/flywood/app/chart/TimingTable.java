package flywood.app.chart;

import static flywood.io.BadFileException.quote;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import flywood.io.BadFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A CSV file with the columns {@code trees} and {@code medianMs}, and perhaps {@code view} and {@code name}. */
public final class TimingTable {
    private static final int MAX_ROWS = 10_000;
    private static final double SMALLEST = 1e-6;
    private static final double LARGEST = 1e12;

    private TimingTable() {}

    /** Gives at least one timing. */
    public static List<Timing> read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadFileException(file, "there is no such file");
        }
        List<Timing> timings = new ArrayList<>();
        Set<List<Object>> places = new HashSet<>();
        try (CsvReader<NamedCsvRecord> rows =
                CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(file)) {
            for (NamedCsvRecord row : rows) {
                if (timings.size() == MAX_ROWS) {
                    throw new BadFileException(file, "a chart takes at most " + MAX_ROWS + " rows");
                }
                if (row.getFieldCount() != row.getHeader().size()) {
                    throw new BadFileException(
                            file, row.getStartingLineNumber(), "expected one value for each heading");
                }
                Timing timing = new Timing(
                        row.findField("view").orElse(""),
                        row.findField("name").orElse(Timing.OWN_NAME),
                        number(file, row, "trees"),
                        number(file, row, "medianMs"));
                if (!places.add(List.of(timing.view(), timing.name(), timing.trees()))) {
                    throw new BadFileException(
                            file, row.getStartingLineNumber(), "an earlier row has the same view, name and trees");
                }
                timings.add(timing);
            }
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            throw new BadFileException(file, "it cannot be read as CSV (" + e.getMessage() + ")", e);
        }
        if (timings.isEmpty()) {
            throw new BadFileException(file, "there are no rows to draw");
        }
        return timings;
    }

    private static double number(Path file, NamedCsvRecord row, String column) {
        String text = row.findField(column)
                .orElseThrow(() -> new BadFileException(file, "there is no column named " + column));
        double value;
        try {
            value = Double.parseDouble(text);
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (!(value >= SMALLEST && value <= LARGEST)) {
            throw new BadFileException(
                    file,
                    row.getStartingLineNumber(),
                    column + " must be a number from a millionth to a trillion, not " + quote(text));
        }
        return value;
    }
}
