package flywood.edit;

import flywood.internal.world.Cells;
import flywood.internal.world.Outline;
import flywood.world.Area;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;

/** The ground that a stroke has covered, as a union of overlapping areas. */
final class Footprint {
    private static final double SQUARE_METERS_PER_HECTARE = 10_000;
    /**
     * The number of scan lines that measure the first area, and of points across each later one. The errors are within
     * 0.01% and 1% respectively.
     */
    private static final int LINES = 2048;

    private static final int POINTS = 41;

    private final World world;
    private final List<Area> areas = new ArrayList<>();
    /**
     * The earlier areas that overlap the last one. The newest come first, because they are the most likely to contain
     * its points.
     */
    private final List<Area> overlapping = new ArrayList<>();

    private double hectares;

    Footprint(World world) {
        this.world = world;
    }

    /** Adds an area. Every area after the first must be a circle of the same size as the first. */
    void add(Area area) {
        overlapping.clear();
        boolean again = false;
        for (int i = areas.size() - 1; i >= 0; i--) {
            Area earlier = areas.get(i);
            double apart = Math.max(Math.abs(earlier.west() - area.west()), Math.abs(earlier.south() - area.south()));
            again |= apart == 0;
            if (apart <= area.east() - area.west()) {
                overlapping.add(earlier);
            }
        }
        if (!again) {
            hectares += overlapping.isEmpty() ? hectaresOf(area, world) : newHectares(area);
            areas.add(area);
        }
    }

    /** Returns whether a point of the last area is outside every earlier one. */
    boolean isNew(double x, double y) {
        for (int i = 0; i < overlapping.size(); i++) {
            if (overlapping.get(i).contains(x, y)) {
                return false;
            }
        }
        return true;
    }

    boolean contains(double x, double y) {
        for (int i = areas.size() - 1; i >= 0; i--) {
            if (areas.get(i).contains(x, y)) {
                return true;
            }
        }
        return false;
    }

    double hectares() {
        return hectares;
    }

    /** Returns the hectares of the part of an area that is on the land. */
    static double hectaresOf(Area area, World world) {
        Cells cells = Cells.of(world);
        double west = cells.west(0);
        double east = west + world.heightmap().columns() * world.heightmap().cellWidthMeters();
        double south = Math.max(area.south(), cells.south(0));
        double north = Math.min(
                area.north(),
                cells.south(0) + world.heightmap().rows() * world.heightmap().cellDepthMeters());
        double step = Math.max(0, north - south) / LINES;
        double meters = 0;
        for (int line = 0; line < LINES; line++) {
            double[] crossings = Outline.of(area).crossings(south + (line + 0.5) * step);
            for (int i = 0; i < crossings.length; i += 2) {
                meters += Math.max(0, Math.min(crossings[i + 1], east) - Math.max(crossings[i], west));
            }
        }
        return meters * step / SQUARE_METERS_PER_HECTARE;
    }

    /**
     * Returns the hectares that an area adds. The sample points are fixed to the map, so each counts exactly once
     * however little the brush moves.
     */
    private double newHectares(Area area) {
        Area first = areas.get(0);
        double step = (first.east() - first.west()) / POINTS;
        double west = (Math.floor(area.west() / step) + 0.5) * step;
        double south = (Math.floor(area.south() / step) + 0.5) * step;
        int points = 0;
        for (int row = 0; row <= POINTS; row++) {
            for (int column = 0; column <= POINTS; column++) {
                double x = west + column * step;
                double y = south + row * step;
                points += area.contains(x, y) && isNew(x, y) && world.contains(x, y) ? 1 : 0;
            }
        }
        return points * step * step / SQUARE_METERS_PER_HECTARE;
    }
}
