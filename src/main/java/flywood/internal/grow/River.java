package flywood.internal.grow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The course of one river, from its mouth upstream. Rivers are laid out first and the land is then raised from their
 * banks, so water never flows uphill.
 */
record River(List<Station> stations) {
    /**
     * A point on the centre line.
     *
     * @param levelMeters the height of the water, which is higher than at the previous station
     * @param plainMeters how far the flat valley floor extends from the centre line
     * @param bend from -1 to 1, and positive where the course turns left going upstream
     */
    record Station(double x, double y, float levelMeters, float halfWidthMeters, float plainMeters, float bend) {
        double squaredDistance(double toX, double toY) {
            return (toX - x) * (toX - x) + (toY - y) * (toY - y);
        }
    }

    private static final float STEP_METERS = 8;
    private static final float MOUTH_LEVEL_METERS = 200;
    /** Rivers start and end this far off the map, so that its edge cuts them cleanly. */
    private static final double OVERRUN_METERS = 120;

    private static final double TRIBUTARY_SPACING_METERS = 3400;
    private static final double LAKE_NORTHING = 1050;
    private static final float LAKE_HALF_LENGTH_METERS = 430;

    /**
     * Returns the main river, which flows south through the middle of a square around the origin, followed by its
     * tributaries.
     */
    static List<River> network(long seed, double halfSideMeters) {
        double reach = halfSideMeters + OVERRUN_METERS;
        River main = mainStem(seed, reach);
        List<River> rivers = new ArrayList<>(List.of(main));
        // Tributaries join from alternate banks, upstream and downstream of the lake.
        int slots = (int) (2 * reach / TRIBUTARY_SPACING_METERS) + 1;
        for (int slot = -slots; slot <= slots; slot++) {
            int hash = Noise.hash(seed, slot, 1);
            double northing = 100 + 250 * Noise.unit(hash) + slot * TRIBUTARY_SPACING_METERS / 2;
            int side = (slot + seed) % 2 == 0 ? 1 : -1;
            if (Math.abs(northing) < halfSideMeters - 400) {
                rivers.add(tributary(hash, main, main.nearest(0, northing), side, reach));
            }
        }
        return rivers;
    }

    private static River mainStem(long seed, double reach) {
        List<Station> stations = new ArrayList<>();
        Meander course = new Meander(seed, 0, 1, 0, -reach, 520);
        float level = MOUTH_LEVEL_METERS;
        while (course.y < reach) {
            float fromLake = (float) Math.abs(course.y - LAKE_NORTHING) / LAKE_HALF_LENGTH_METERS;
            float lake = Noise.smoothstep(1, 0.3f, fromLake);
            float halfWidth = 13.5f
                    + 4.5f * course.noise(1, 170)
                    + 2 * course.noise(7, 37)
                    + lake * (160 + 70 * course.noise(2, 150));
            float plain = halfWidth + Math.max(25 - 20 * lake, 100 + 110 * course.noise(3, 520) - 150 * lake);
            stations.add(new Station(course.x, course.y, level, halfWidth, plain, course.bend * (1 - lake)));
            level += STEP_METERS * Noise.lerp(0.00002f, 0.003f, Noise.smoothstep(1, 1.2f, fromLake));
            course.advance(1.2f - 0.4f * lake);
        }
        return new River(stations);
    }

    private static River tributary(long seed, River main, Station mouth, int side, double reach) {
        List<Station> stations = new ArrayList<>();
        Meander course = new Meander(seed, 0.92 * side, 0.39, mouth.x(), mouth.y(), 260);
        float length = (float) Math.max(1500, reach * (0.6 + 0.4 * Noise.unit(Noise.hash(seed, 0, 0))));
        float level = mouth.levelMeters();
        while (course.runMeters < length && Math.max(Math.abs(course.x), Math.abs(course.y)) < reach) {
            float size = Noise.smoothstep(0, 1500, length - (float) course.runMeters);
            float halfWidth = 4.5f + size * (2.5f + 2 * course.noise(1, 120));
            float plain = 16 + size * (22 + 30 * course.noise(3, 400));
            mouth = course.runMeters < 1000 ? main.nearest(course.x, course.y) : mouth;
            float fromMain = (float) Math.sqrt(mouth.squaredDistance(course.x, course.y));
            if (fromMain < mouth.halfWidthMeters() + 25) {
                // A course that comes back to the main river joins it there instead.
                stations.clear();
                stations.add(new Station(mouth.x(), mouth.y(), mouth.levelMeters(), halfWidth, plain, 0));
                level = mouth.levelMeters();
            }
            // The river is nearly level while it crosses the main river's plain, and steepest at its source.
            float free = Noise.smoothstep(mouth.plainMeters(), mouth.plainMeters() + 200, fromMain);
            level += STEP_METERS * Noise.lerp(0.003f, Noise.lerp(0.016f, 0.008f, size), free);
            stations.add(new Station(course.x, course.y, level, halfWidth, plain, 0.6f * course.bend));
            course.advance(0.5f + 0.5f * size);
        }
        return new River(stations);
    }

    private Station nearest(double x, double y) {
        return Collections.min(stations, Comparator.comparingDouble(station -> station.squaredDistance(x, y)));
    }

    /**
     * A sine-generated curve (Langbein and Leopold 1966). Its direction swings from side to side along a valley, which
     * itself winds around a straight line.
     */
    private static final class Meander {
        private final long seed;
        private final double axisEast;
        private final double axisNorth;
        private final double startX;
        private final double startY;
        private final double wavelengthMeters;
        private double x;
        private double y;
        private double runMeters;
        private double phase;
        private float bend;

        Meander(long seed, double axisEast, double axisNorth, double x, double y, double wavelengthMeters) {
            this.seed = seed;
            this.axisEast = axisEast;
            this.axisNorth = axisNorth;
            this.startX = x;
            this.startY = y;
            this.x = x;
            this.y = y;
            this.wavelengthMeters = wavelengthMeters;
        }

        float noise(int which, double sizeMeters) {
            return Noise.clamp(Noise.gradient(seed, runMeters / sizeMeters, 7.5 * which + 0.3), -1, 1);
        }

        void advance(float swingRadians) {
            double leftOfAxis = (y - startY) * axisEast - (x - startX) * axisNorth;
            double valley = 1.6 * noise(4, 1300) - leftOfAxis / 1100;
            double swing = swingRadians * Noise.clamp(0.8f + 1.1f * noise(5, 0.9 * wavelengthMeters), 0.25f, 1.2f);
            double heading = StrictMath.atan2(axisNorth, axisEast)
                    + Noise.clamp((float) valley, -0.55f, 0.55f)
                    + swing * StrictMath.sin(phase);
            x += STEP_METERS * StrictMath.cos(heading);
            y += STEP_METERS * StrictMath.sin(heading);
            bend = Noise.clamp((float) (swing * StrictMath.cos(phase)), -1, 1);
            phase += 2 * Math.PI * STEP_METERS / wavelengthMeters * (1 + 0.6 * noise(6, 0.6 * wavelengthMeters));
            runMeters += STEP_METERS;
        }
    }
}
