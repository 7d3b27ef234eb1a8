package flywood.edit;

import flywood.world.Area;
import flywood.world.Heightmap;
import java.util.function.DoubleBinaryOperator;

/**
 * One touch of a brush.
 *
 * @param area the trees that it touches
 * @param ground the samples that it touches
 * @param weight how hard it presses on a map position of that ground, 0 to 1
 */
record Dab(Area area, Area ground, DoubleBinaryOperator weight) {
    /** A circle that presses hardest in the middle. Coarse ground widens it, or it might touch no sample at all. */
    static Dab round(double x, double y, double radiusMeters, double strength, Heightmap land) {
        double reach = Math.max(radiusMeters, 0.8 * Math.max(land.cellWidthMeters(), land.cellDepthMeters()));
        return new Dab(Area.circle(x, y, radiusMeters), Area.circle(x, y, reach), (atX, atY) -> {
            double inside = 1 - ((atX - x) * (atX - x) + (atY - y) * (atY - y)) / (reach * reach);
            return strength * inside * inside;
        });
    }

    static Dab even(Area area) {
        return new Dab(area, area, (x, y) -> 1);
    }
}
