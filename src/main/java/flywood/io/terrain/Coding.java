package flywood.io.terrain;

/**
 * How a raster's values stand for heights: value times scale, plus offset.
 *
 * @param noData the value that stands for none; NaN if there is no such value
 * @param white the value that the top of a height range stands for; NaN if the values are no shades of grey
 */
record Coding(double noData, double scale, double offset, double white) {
    static Coding plain(double noData) {
        return new Coding(noData, 1, 0, Double.NaN);
    }

    boolean isScaled() {
        return scale != 1 || offset != 0;
    }

    Coding between(double black, double top) {
        return new Coding(noData, (top - black) / white, black, white);
    }

    Coding times(double factor) {
        return new Coding(noData, scale * factor, offset * factor, white);
    }
}
