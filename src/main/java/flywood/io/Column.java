package flywood.io;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a column of a tree list can hold, and the headings it goes by, best first. Lengths are read as metres. */
public enum Column {
    X("m", -Column.FARTHEST_METERS, Column.FARTHEST_METERS, "x", "easting", "east", "utm_x", "stem_x", "pos_x"),
    Y("m", -Column.FARTHEST_METERS, Column.FARTHEST_METERS, "y", "northing", "north", "utm_y", "stem_y", "pos_y"),
    HEIGHT("m", 0, 200, "height", "tree_height", "total_height", "top_height", "ht", "h"),
    ROTATION("deg", -36_000, 36_000, "rotation", "yaw"),
    DBH("cm", 0, 12, "dbh", "diameter"),
    CROWN_WIDTH("m", 0, 200, "crown_width", "crown_diameter"),
    CROWN_BASE("m", 0, 200, "crown_base", "crown_base_height"),
    SPECIES("", 0, 0, "species", "sp");

    /** Past any projected coordinate on Earth, even with a zone number in front. */
    static final double FARTHEST_METERS = 1e8;

    private static final Map<String, Double> LENGTHS = Map.of(
            "m", 1.0, "meters", 1.0, "metres", 1.0, "cm", 0.01, "mm", 0.001, "ft", 0.3048, "feet", 0.3048, "in",
            0.0254);
    private static final Map<String, Double> ANGLES = Map.of("deg", 1.0, "degrees", 1.0, "rad", 180 / Math.PI);

    /**
     * One way to head a column.
     *
     * @param rank the lowest wins where a file has several headings for one column
     * @param factor takes the file's numbers to metres or degrees
     */
    record Heading(Column column, int rank, double factor, boolean statesUnit) {}

    private static final Map<String, Heading> HEADINGS = headings();

    final String usualUnit;
    final double lowest;
    final double highest;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Column(String usualUnit, double lowest, double highest, String... names) {
        this.usualUnit = usualUnit;
        this.lowest = lowest;
        this.highest = highest;
        this.names = List.of(names);
    }

    /** What a heading means, whatever its letter case and punctuation: "Height (ft)" is height_ft. */
    static @Nullable Heading recognise(String heading) {
        return HEADINGS.get(letters(heading));
    }

    /** The heading to suggest, such as height_m. */
    String usualHeading() {
        return this == X || this == Y || usualUnit.isEmpty() ? names.get(0) : names.get(0) + "_" + usualUnit;
    }

    private static Map<String, Heading> headings() {
        Map<String, Heading> headings = new HashMap<>();
        for (Column column : values()) {
            Map<String, Double> units = column == ROTATION ? ANGLES : column == SPECIES ? Map.of() : LENGTHS;
            for (int i = 0; i < column.names.size(); i++) {
                int rank = 2 * i;
                String name = letters(column.names.get(i));
                headings.put(name, new Heading(column, rank + 1, units.getOrDefault(column.usualUnit, 1.0), false));
                units.forEach((unit, factor) -> headings.put(name + unit, new Heading(column, rank, factor, true)));
            }
        }
        return Map.copyOf(headings);
    }

    private static String letters(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
