package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.internal.io.Fixtures;
import flywood.io.ReadOptions;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RgbHeightsTest {
    @TempDir
    Path folder;

    /** A PNG and a TIFF of 40 x 40 pixels. The one in the north-west is transparent. */
    private List<Path> pictures(IntBinaryOperator rgbAt) throws IOException {
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_4BYTE_ABGR);
        for (int i = 1; i < 40 * 40; i++) {
            image.setRGB(i % 40, i / 40, 0xff000000 | rgbAt.applyAsInt(i % 40, i / 40));
        }
        image.setRGB(0, 0, 0x00406080);
        ImageIO.write(image, "png", folder.resolve("a.png").toFile());
        ImageIO.write(image, "tiff", folder.resolve("a.tif").toFile());
        return List.of(folder.resolve("a.png"), folder.resolve("a.tif"));
    }

    private static void assertRange(double low, double high, Land land) {
        assertEquals(low, land.facts().minMeters(), 0.01);
        assertEquals(high, land.facts().maxMeters(), 0.01);
    }

    @Test
    void terrainRgbNeedsNoOptionAndIsNotSpoiltByOne() {
        for (String name : List.of("terrain/terrain-rgb.tif", "terrain/terrain-rgb.png")) {
            Land land = Terrains.read(Fixtures.file(name));
            assertRange(402.3, 463.5, land);
            assertNoted(land.notes().routine(), "Terrain-RGB");
            assertRange(402.3, 463.5, Terrains.read(Fixtures.file(name), ReadOptions.NONE.withUnit("elevation", "m")));
        }
    }

    @Test
    void bothEncodingsCarryIntoRedAndLeaveBlanksOut() throws IOException {
        for (Path file : pictures((x, y) -> y == 39 ? 0 : 130_000 + 71 * x)) {
            assertRange(3000, 3276.9, Terrains.read(file));
            assertEquals(41, Terrains.read(file).facts().voids());
        }
        for (Path file : pictures((x, y) -> 256 * (32_768 - 20) + 1856 * x)) {
            assertRange(-20, 262.75, Terrains.read(file));
        }
    }

    @Test
    void picturesWithTheSameRedsAreStillRefused() throws IOException {
        Random random = new Random(1);
        for (IntBinaryOperator picture : List.<IntBinaryOperator>of(
                (x, y) -> 0x807050 + 0x010101 * random.nextInt(20),
                (x, y) -> 0x010408 + 0x010203 * random.nextInt(2),
                (x, y) -> 0x802010 + 0x000302 * x,
                (x, y) -> 0x80c040)) {
            for (Path file : pictures(picture)) {
                assertRefused(() -> Terrains.read(file), "colour picture");
            }
        }
    }
}
