package flywood.edit;

/** A brush being dragged over the ground. It adds dabs between steps, so that fast movement leaves no gaps. */
final class Drag {
    /**
     * A step that would need more dabs than this is treated as a jump and is not filled in. That happens when the
     * pointer crosses a ridge.
     */
    private static final int MAX_DABS = 16;

    final Brush brush;
    final double radiusMeters;

    private double lastX = Double.NaN;
    private double lastY = Double.NaN;

    Drag(Brush brush, double radiusMeters) {
        this.brush = brush;
        this.radiusMeters = radiusMeters;
    }

    void step(Stroke stroke, double x, double y) {
        double east = x - lastX;
        double north = y - lastY;
        double needed = Math.ceil(Math.sqrt(east * east + north * north) / (radiusMeters / 2));
        int dabs = needed > 1 && needed <= MAX_DABS ? (int) needed : 1;
        for (int left = dabs - 1; left >= 0; left--) {
            double atX = left == 0 ? x : x - east * left / dabs;
            double atY = left == 0 ? y : y - north * left / dabs;
            brush.applyAt(stroke, Dab.round(atX, atY, radiusMeters, 1.0 / dabs, stroke.world.heightmap()));
        }
        lastX = x;
        lastY = y;
    }
}
