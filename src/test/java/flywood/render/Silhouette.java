package flywood.render;

import flywood.internal.world.Image;
import flywood.world.Camera;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** The pixels of a square, plain picture that trees cover. Rows count from the top. */
record Silhouette(Image picture, Image background) {
    static Silhouette of(Studio studio, Camera camera, int side, DrawSettings settings) {
        return new Silhouette(studio.picture(camera, side, side, settings), studio.background(camera, side, side));
    }

    int side() {
        return picture.width();
    }

    boolean covers(int x, int y) {
        return Pictures.rgb(picture, x, y) != Pictures.rgb(background, x, y);
    }

    private IntStream pixels() {
        return IntStream.range(0, side() * side()).filter(i -> covers(i % side(), i / side()));
    }

    double mean(DoubleBinaryOperator ofPixel) {
        return pixels().mapToDouble(i -> ofPixel.applyAsDouble(i % side(), Math.floorDiv(i, side())))
                .average()
                .orElseThrow();
    }

    double meanChannel(int channel) {
        return mean((x, y) -> picture.channel((int) x, (int) y, channel));
    }

    /** For a picture that is coloured by level. */
    boolean isImpostor() {
        return meanChannel(2) > meanChannel(1) && meanChannel(2) > meanChannel(0);
    }

    int width(int row) {
        return (int) IntStream.range(0, side()).filter(x -> covers(x, row)).count();
    }

    /** The row that has a share of the pixels above it. */
    int rowBelow(double share) {
        int[] pixels = pixels().toArray();
        return pixels[(int) (share * (pixels.length - 1))] / side();
    }

    /** The column that has a share of the pixels to its left. */
    int columnRightOf(double share) {
        int[] columns = pixels().map(i -> i % side()).sorted().toArray();
        return columns[(int) (share * (columns.length - 1))];
    }

    /** The mean luminance of the covered pixels in a block, in any picture of the same view. */
    double luminance(Image lit, int left, int top, int right, int bottom) {
        return pixels().filter(
                        i -> i % side() >= left && i % side() < right && i / side() >= top && i / side() < bottom)
                .mapToDouble(i -> Pictures.luminance(lit, i % side(), i / side()))
                .average()
                .orElseThrow();
    }
}
