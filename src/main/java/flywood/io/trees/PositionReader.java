package flywood.io.trees;

import flywood.io.Crs;
import flywood.io.Decimals;
import flywood.io.Extent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers every pair of coordinates that a table has, since only the terrain can tell which is meant. */
final class PositionReader {
    /** Past any projected coordinate on Earth, even with a zone number in front. */
    private static final double FARTHEST = 1e8;
    /** Well-known text, and what R's sf writes into a CSV. */
    private static final Pattern POINT = Pattern.compile("(?i)(?:POINT ?Z? ?|c)\\( ?(?<x>[^ ,)]++),? (?<y>[^ ,)]++)");
    /** As open-data portals write a place. */
    private static final Pattern LAT_LON =
            Pattern.compile("\\(?(?<y>-?\\d\\d?\\.\\d{4,}+), ?(?<x>-?\\d{1,3}\\.\\d{4,}+)\\)?");
    /** No scene is wider, so more is a plot's metres. */
    private static final double WIDEST_DEGREES = 5;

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
                readPoint(row.plainText(pair.x()), i);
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

    private void readPoint(String text, int pair) {
        Matcher point = POINT.matcher(text);
        Matcher latLon = LAT_LON.matcher(text);
        boolean found = point.find() || latLon.matches();
        Matcher parts = latLon.matches() ? latLon : point;
        current[2 * pair] = found ? Decimals.parse(parts.group("x"), '.') : Double.NaN;
        current[2 * pair + 1] = found ? Decimals.parse(parts.group("y"), '.') : Double.NaN;
    }

    /** @param given by an option, for a GeoJSON file that is not in the degrees that it should be in */
    List<Coordinates> pairs(Crs given) {
        List<Coordinates> pairs = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Crs crs = columns.get(i).crs();
            if (columns.get(i).rank() == PositionColumns.GEOMETRY_RANK && crs.isDegrees()) {
                Extent box = points.get(i).extent();
                boolean plausible = box.fitsGlobe() && Math.min(box.width(), box.depth()) < WIDEST_DEGREES;
                crs = plausible ? crs : given;
            }
            pairs.add(new Coordinates(columns.get(i), points.get(i), crs));
        }
        return pairs;
    }
}
