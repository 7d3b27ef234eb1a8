package flywood.internal.io.trees;

import flywood.internal.io.LengthUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a column of a tree list can hold, beside positions. tables/columns.csv has the headings that each goes by. */
public enum Column {
    HEIGHT("m", 200),
    /** The top of a tree in lidar output, and the height of the ground elsewhere. */
    Z("m", 200),
    /** The height of the top above sea level, from which the terrain's is taken away. */
    TOP_ELEVATION("m", 200),
    /** What is left standing of a tree whose {@link #HEIGHT} includes a lost top. */
    BROKEN_HEIGHT("m", 200),
    DBH("cm", 12),
    GIRTH("cm", 38),
    CROWN_WIDTH("m", 200),
    CROWN_RADIUS("m", 100),
    CROWN_AREA("", 30_000),
    CROWN_BASE("m", 200),
    CROWN_LENGTH("m", 200),
    CROWN_RATIO("", 1),
    ROTATION("deg", 36_000),
    LEAN("deg", 90),
    LEAN_HEADING("deg", 36_000),
    BARK_TINT("", 0xffffff),
    LEAF_TINT("", 0xffffff),
    /** From the middle of a plot. */
    DISTANCE("m", 1000),
    AZIMUTH("deg", 360),
    /** Which of the four circles of an FIA plot. */
    SUBPLOT("", 4),
    /** How many trees an acre one tree stands for. */
    EXPANSION("", 1e6),
    TREES_PER_HECTARE("", 1e6),
    POINT,
    SPECIES,
    GENUS,
    DRAWN_AS,
    STATUS,
    CONDITION,
    CENSUS,
    YEAR,
    DATE,
    ID,
    PLOT;

    final String usualUnit;
    /** In metres or degrees; NaN for text. */
    final double highest;

    Column(String usualUnit, double highest) {
        this.usualUnit = usualUnit;
        this.highest = highest;
    }

    Column() {
        this("", Double.NaN);
    }

    public static Optional<Column> named(String name) {
        return Arrays.stream(values())
                .filter(column -> column.toString().equals(name))
                .findFirst();
    }

    boolean isNumber() {
        return !Double.isNaN(highest);
    }

    /** Whether its unit is one of angle. */
    public boolean isAngle() {
        return usualUnit.equals("deg");
    }

    /** Whether its unit is one of length. */
    public boolean isLength() {
        return !usualUnit.isEmpty() && !isAngle();
    }

    /** Whether it says how large a tree or its crown is. */
    boolean isSize() {
        return compareTo(CROWN_RATIO) <= 0;
    }

    /** The column that gives the same thing most directly, as a girth gives a diameter. */
    Column kind() {
        return switch (this) {
            case Z, TOP_ELEVATION, BROKEN_HEIGHT -> HEIGHT;
            case GIRTH -> DBH;
            case CROWN_RADIUS, CROWN_AREA -> CROWN_WIDTH;
            case GENUS -> SPECIES;
            default -> this;
        };
    }

    boolean isHeight() {
        return kind() == HEIGHT;
    }

    boolean isTrunk() {
        return kind() == DBH;
    }

    boolean isCrown() {
        return isSize() && compareTo(CROWN_WIDTH) >= 0;
    }

    /** Whether a tree's row in the world holds it, so that its text need not be kept. */
    boolean isHeldByRow() {
        return switch (this) {
            case HEIGHT, DBH, CROWN_WIDTH, CROWN_BASE, ROTATION, LEAN, LEAN_HEADING, BARK_TINT, LEAF_TINT, DRAWN_AS ->
                true;
            default -> false;
        };
    }

    /** The metres or degrees in one of a unit; empty if it is no unit of this column. */
    OptionalDouble factor(String unit) {
        if (isAngle()) {
            return unit.matches("deg(rees?)?")
                    ? OptionalDouble.of(1)
                    : unit.matches("rad(ians?)?") ? OptionalDouble.of(180 / Math.PI) : OptionalDouble.empty();
        }
        if (usualUnit.isEmpty()) {
            return unit.isEmpty() ? OptionalDouble.of(1) : OptionalDouble.empty();
        }
        return LengthUnit.named(unit).stream().mapToDouble(LengthUnit::meters).findFirst();
    }

    /** Its name in options, tables and messages. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
