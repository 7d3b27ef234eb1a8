package flywood.io.trees;

import flywood.io.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers every pair of coordinates that a table has, since only the terrain can tell which is meant. */
final class PositionReader {
    /** Past any projected coordinate on Earth, even with a zone number in front. */
    private static final double FARTHEST = 1e8;
    /** Well-known text, and what R's sf writes into a CSV. */
    private static final Pattern POINT = Pattern.compile("(?i)(?:POINT ?Z? ?|c)\\( ?([^ ,)]++),? ([^ ,)]++)");

    private final List<PositionColumns> columns;
    private final List<Points> points = new ArrayList<>();
    private final double[] current;

    PositionReader(List<PositionColumns> columns) {
        this.columns = columns;
        columns.forEach(pair -> points.add(new Points()));
        current = new double[2 * columns.size()];
    }

    /** Adds nothing, and returns false, for a row that has no pair in a table that has some. */
    boolean add(Fields row, Numbers numbers) {
        boolean placed = columns.isEmpty();
        for (int i = 0; i < columns.size(); i++) {
            PositionColumns pair = columns.get(i);
            if (pair.x() == pair.y()) {
                Matcher point = POINT.matcher(row.text(pair.x()));
                boolean found = point.find();
                current[2 * i] = found ? Decimals.parse(point.group(1), '.') : Double.NaN;
                current[2 * i + 1] = found ? Decimals.parse(point.group(2), '.') : Double.NaN;
            } else {
                current[2 * i] = numbers.read(row, pair.x());
                current[2 * i + 1] = numbers.read(row, pair.y());
            }
            if (Math.abs(current[2 * i]) > FARTHEST || Math.abs(current[2 * i + 1]) > FARTHEST) {
                int column = Math.abs(current[2 * i]) > FARTHEST ? pair.x() : pair.y();
                throw numbers.refusal(row, column, "is no coordinate on Earth; correct it, or write NA");
            }
            placed |= !Double.isNaN(current[2 * i] + current[2 * i + 1]);
        }
        for (int i = 0; placed && i < columns.size(); i++) {
            points.get(i).add(current[2 * i], current[2 * i + 1]);
        }
        return placed;
    }

    List<Positions.Pair> pairs() {
        List<Positions.Pair> pairs = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            pairs.add(new Positions.Pair(
                    columns.get(i), points.get(i), columns.get(i).crs()));
        }
        return pairs;
    }
}
