package flywood;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One row of expected.tsv, which describes a folder of real files that is not part of the project. Tests that use it
 * carry {@code @EnabledIfEnvironmentVariable(named = RealData.VARIABLE, matches = ".+")}.
 */
public record RealData(Map<String, String> values) {
    public static final String VARIABLE = "FLYWOOD_DATA";
    private static final double TOLERANCE = 0.005;

    public static Path path(String name) {
        return Path.of(System.getenv(VARIABLE), name);
    }

    /** The rows whose "kind" is this; there is at least one. */
    public static List<RealData> ofKind(String kind) {
        try {
            List<String> lines = Files.readAllLines(path("expected.tsv"));
            String[] headings = lines.get(0).split("\t", -1);
            List<RealData> rows = new ArrayList<>();
            for (String line : lines.subList(1, lines.size())) {
                String[] fields = line.split("\t", -1);
                Map<String, String> values = new HashMap<>();
                for (int i = 0; i < fields.length; i++) {
                    values.put(headings[i], fields[i]);
                }
                rows.add(new RealData(values));
            }
            rows.removeIf(row -> !row.text("kind").equals(kind));
            assertFalse(rows.isEmpty(), "expected.tsv has no " + kind);
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path file() {
        return path(text("file"));
    }

    /** Empty where the row has no value. */
    public String text(String column) {
        return values.getOrDefault(column, "");
    }

    public double number(String column) {
        return Double.parseDouble(text(column));
    }

    public void assertCount(String column, long actual) {
        assertEquals(Long.parseLong(text(column)), actual, this + " " + column);
    }

    /** To half a percent. */
    public void assertFigure(String column, double actual) {
        assertEquals(number(column), actual, TOLERANCE * Math.abs(number(column)), this + " " + column);
    }

    @Override
    public String toString() {
        return text("file");
    }
}
