package flywood.internal.io.terrain;

/**
 * How a raster's values encode heights: a height is the value times the scale, plus the offset.
 *
 * @param noData the value that marks a missing height, or NaN if there is none
 * @param white the value at the top of a height range, or NaN if the values are not shades of grey
 */
record HeightEncoding(double noData, double scale, double offset, double white) {
    static HeightEncoding plain(double noData) {
        return new HeightEncoding(noData, 1, 0, Double.NaN);
    }

    boolean isScaled() {
        return scale != 1 || offset != 0;
    }

    HeightEncoding between(double black, double top) {
        return new HeightEncoding(noData, (top - black) / white, black, white);
    }

    HeightEncoding times(double factor) {
        return new HeightEncoding(noData, scale * factor, offset * factor, white);
    }
}
