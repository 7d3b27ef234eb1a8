package flywood.app;

import flywood.world.Image;
import flywood.world.Srgb;
import java.util.Arrays;

/**
 * How far a fast picture is from its reference, as CIE76 colour differences after a blur of 1.5 pixels. A difference of
 * about 2.3 is just noticeable.
 *
 * @param mean over the whole picture
 * @param worst of the 16-pixel tile at the 99th percentile: seams and wrong levels of detail show here
 * @param max of the worst tile of all: a hole or a missing tree shows here
 * @param contrast fine detail relative to the reference's: below 1 is smeared, above 1 is noisy
 */
public record PictureDifference(double mean, double worst, double max, double contrast) {
    private static final int TILE = 16;
    private static final double BLUR_PIXELS = 1.5;
    private static final double FINE_PIXELS = 0.8;
    private static final double COARSE_PIXELS = 4;

    /** The reference may be a whole multiple larger; it is averaged down in linear light. */
    public static PictureDifference of(Image fast, Image reference) {
        int factor = reference.width() / fast.width();
        if (reference.width() != fast.width() * factor || reference.height() != fast.height() * factor) {
            throw new IllegalArgumentException(
                    "the reference must be the same size as the fast picture, or a whole multiple of it");
        }
        Plane[] ours = xyz(fast, 1);
        Plane[] theirs = xyz(reference, factor);
        double[] differences = new double[fast.width() * fast.height()];
        Plane[] a = Arrays.stream(ours).map(plane -> plane.seen(BLUR_PIXELS)).toArray(Plane[]::new);
        Plane[] b = Arrays.stream(theirs).map(plane -> plane.seen(BLUR_PIXELS)).toArray(Plane[]::new);
        int tileColumns = (fast.width() + TILE - 1) / TILE;
        double[] tiles = new double[tileColumns * ((fast.height() + TILE - 1) / TILE)];
        for (int i = 0; i < differences.length; i++) {
            double x = a[0].values[i] - b[0].values[i];
            double y = a[1].values[i] - b[1].values[i];
            double z = a[2].values[i] - b[2].values[i];
            differences[i] = Math.sqrt(square(116 * y) + square(500 * (x - y)) + square(200 * (y - z)));
            tiles[i / fast.width() / TILE * tileColumns + i % fast.width() / TILE] += differences[i] / (TILE * TILE);
        }
        Arrays.sort(tiles);
        return new PictureDifference(
                Arrays.stream(differences).average().orElseThrow(),
                percentile(tiles, 0.99),
                tiles[tiles.length - 1],
                detail(ours[1]) / Math.max(detail(theirs[1]), 1e-9));
    }

    /** CIE X, Y and Z, each relative to the D65 white. */
    private static Plane[] xyz(Image image, int factor) {
        int width = image.width() / factor;
        Plane[] xyz = new Plane[3];
        Arrays.setAll(xyz, unused -> new Plane(width, image.height() / factor));
        double share = 1.0 / (factor * factor);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                double red = share * Srgb.toLinear(image.channel(x, y, 0));
                double green = share * Srgb.toLinear(image.channel(x, y, 1));
                double blue = share * Srgb.toLinear(image.channel(x, y, 2));
                int at = y / factor * width + x / factor;
                xyz[0].values[at] += (0.412453 * red + 0.357580 * green + 0.180423 * blue) / 0.95047;
                xyz[1].values[at] += 0.212671 * red + 0.715160 * green + 0.072169 * blue;
                xyz[2].values[at] += (0.019334 * red + 0.119193 * green + 0.950227 * blue) / 1.08883;
            }
        }
        return xyz;
    }

    /** The mean difference in lightness between a fine blur and a coarse one. */
    private static double detail(Plane luminance) {
        double[] fine = luminance.seen(FINE_PIXELS).values;
        double[] coarse = luminance.seen(COARSE_PIXELS).values;
        double sum = 0;
        for (int i = 0; i < fine.length; i++) {
            sum += 116 * Math.abs(fine[i] - coarse[i]);
        }
        return sum / fine.length;
    }

    private static double percentile(double[] sorted, double share) {
        double rank = share * (sorted.length - 1);
        double below = sorted[(int) rank];
        return below + rank % 1 * (sorted[(int) Math.ceil(rank)] - below);
    }

    private static double square(double value) {
        return value * value;
    }

    /** One channel of a picture. */
    private static final class Plane {
        private final int width;
        private final int height;
        private final double[] values;

        Plane(int width, int height) {
            this.width = width;
            this.height = height;
            this.values = new double[width * height];
        }

        /** Blurred by a Gaussian, then put through the response curve of CIELAB. */
        Plane seen(double sigmaPixels) {
            int radius = (int) Math.round(4 * sigmaPixels);
            double[] weights = new double[2 * radius + 1];
            Arrays.setAll(weights, i -> Math.exp(-0.5 * square((i - radius) / sigmaPixels)));
            double total = Arrays.stream(weights).sum();
            Arrays.setAll(weights, i -> weights[i] / total);
            Plane blurred = blurRowsAndTranspose(weights).blurRowsAndTranspose(weights);
            double[] light = blurred.values;
            Arrays.setAll(light, i -> light[i] > 0.008856 ? Math.cbrt(light[i]) : 7.787 * light[i] + 16 / 116.0);
            return blurred;
        }

        private Plane blurRowsAndTranspose(double[] weights) {
            Plane result = new Plane(height, width);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    double sum = 0;
                    for (int i = 0; i < weights.length; i++) {
                        sum += weights[i]
                                * values[y * width + Math.max(0, Math.min(x + i - weights.length / 2, width - 1))];
                    }
                    result.values[x * height + y] = sum;
                }
            }
            return result;
        }
    }
}
