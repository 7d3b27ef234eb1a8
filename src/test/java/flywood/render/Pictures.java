package flywood.render;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import flywood.app.compare.PictureDifference;
import flywood.internal.io.Images;
import flywood.internal.world.Image;
import flywood.internal.world.Srgb;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;

/** Measures and compares pictures. A comparison that fails leaves its pictures in target/pictures. */
public final class Pictures {
    /** The plain look's sky. */
    static final int SKY = 0x9dbfe0;

    private static final Path FOLDER = Path.of("target", "pictures");

    private Pictures() {}

    static int rgb(Image image, int x, int y) {
        return image.channel(x, y, 0) << 16 | image.channel(x, y, 1) << 8 | image.channel(x, y, 2);
    }

    /** In linear light. */
    static double luminance(Image image, int x, int y) {
        return 0.2126 * Srgb.toLinear(image.channel(x, y, 0))
                + 0.7152 * Srgb.toLinear(image.channel(x, y, 1))
                + 0.0722 * Srgb.toLinear(image.channel(x, y, 2));
    }

    static double meanLuminance(Image image) {
        return IntStream.range(0, image.width() * image.height())
                .mapToDouble(i -> luminance(image, i % image.width(), i / image.width()))
                .average()
                .orElseThrow();
    }

    /** How bright a luminance looks, which is what the limits on brightness are shares of. */
    static double brightness(double luminance) {
        return Math.pow(luminance, 1 / 2.2);
    }

    /** The share of a picture that {@linkplain Stands#BLACK black} trees hide, where they may hide part of a pixel. */
    static double coverage(Image black, Image background) {
        return IntStream.range(0, black.width() * black.height())
                .mapToDouble(i -> 1
                        - (double) black.channel(i % black.width(), i / black.width(), 1)
                                / background.channel(i % black.width(), i / black.width(), 1))
                .average()
                .orElseThrow();
    }

    static Image crop(Image image, int left, int top, int width, int height) {
        byte[] rgba = new byte[4 * width * height];
        for (int y = 0; y < height; y++) {
            image.rgba().get(4 * ((top + y) * image.width() + left), rgba, 4 * y * width, 4 * width);
        }
        return new Image(width, height, rgba);
    }

    /** A square from the centre. */
    static Image middle(Image image, int side) {
        return crop(image, (image.width() - side) / 2, (image.height() - side) / 2, side, side);
    }

    static void assertIdentical(String name, Image expected, Image actual) {
        check(expected.rgba().equals(actual.rgba()), name, expected, actual);
    }

    /** Allows for a few pixels where equal depths or rounding fall the other way, and for no missing tree. */
    static void assertAlike(String name, Image expected, Image actual) {
        check(alike(expected, actual), name, expected, actual);
    }

    static void assertUnlike(String name, Image expected, Image actual) {
        check(!alike(expected, actual), name + " should differ", expected, actual);
    }

    private static boolean alike(Image expected, Image actual) {
        PictureDifference difference = PictureDifference.of(actual, expected);
        return difference.mean() < 0.02 && difference.max() < 0.5;
    }

    public static void assertWithin(double share, double expected, double actual, String what) {
        String message = String.format(Locale.ROOT, "%s is %+.1f%% off", what, 100 * (actual / expected - 1));
        assertTrue(Math.abs(actual / expected - 1) <= share, message);
    }

    static void check(boolean holds, String name, Image expected, Image actual) {
        if (holds) {
            return;
        }
        byte[] difference = new byte[(int) actual.sizeBytes()];
        for (int i = 0; i < difference.length; i++) {
            int steps =
                    Math.abs((expected.rgba().get(i) & 0xff) - (actual.rgba().get(i) & 0xff));
            difference[i] = (byte) (i % 4 == 3 ? 255 : Math.min(255, 4 * steps));
        }
        String file = name.replaceAll("\\W+", "-");
        try {
            Files.createDirectories(FOLDER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Images.write(expected, FOLDER.resolve(file + "-expected.png"));
        Images.write(actual, FOLDER.resolve(file + "-actual.png"));
        Images.write(new Image(actual.width(), actual.height(), difference), FOLDER.resolve(file + "-difference.png"));
        fail(name + ": " + PictureDifference.of(actual, expected) + "; see " + FOLDER.resolve(file) + "-*.png");
    }
}
