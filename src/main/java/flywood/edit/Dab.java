package flywood.edit;

import flywood.world.Area;
import flywood.world.Heightmap;
import java.util.function.DoubleBinaryOperator;

/**
 * One application of a brush.
 *
 * @param area the area whose trees it affects
 * @param ground the area whose height samples and tiles it affects
 * @param weight its strength at a map position of that ground, from 0 to 1
 */
record Dab(Area area, Area ground, DoubleBinaryOperator weight) {
    /**
     * Returns a circular dab that is strongest in the middle. On coarse ground it is widened, so that it always covers
     * a sample.
     */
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
