package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static flywood.internal.io.terrain.Terrains.assertHeight;
import static flywood.internal.io.terrain.Terrains.read;
import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.io.ReadOptions;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureAndTileTest {
    @TempDir
    Path folder;

    /** 100 x 50 pixels that are 0 in every channel, but for the one in the north-west. */
    private Path png(int type, int... northWest) throws IOException {
        BufferedImage image = new BufferedImage(100, 50, type);
        image.getRaster().setPixel(0, 0, northWest);
        Path file = folder.resolve("land.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    @Test
    void greysSpanTheHeightRange() throws IOException {
        ReadOptions options =
                ReadOptions.NONE.withHeightRange(100, 100 + 655.35).withCellMeters(4);
        assertHeight(100 + 400.01, read(png(BufferedImage.TYPE_USHORT_GRAY, 40_001), options), 2, 198);
        assertHeight(100 + 131.07, read(png(BufferedImage.TYPE_BYTE_GRAY, 51), options), 2, 198);
        assertHeight(100 + 131.07, read(png(BufferedImage.TYPE_INT_RGB, 51, 51, 51), options), 2, 198);
        assertHeight(100, read(png(BufferedImage.TYPE_BYTE_GRAY, 51), options), 2, 2);
        assertEquals(
                4999,
                read(png(BufferedImage.TYPE_INT_ARGB, 51, 51, 51, 255), options)
                        .facts()
                        .voids());
    }

    @Test
    void whatAPictureCannotSayIsAssumedAloud() throws IOException {
        Land land = read(png(BufferedImage.TYPE_USHORT_GRAY, 65_535));
        assertHeight(10, land, 0.5, 49.5);
        assertNoted(land.notes().warnings(), "white as 10 m", "--height-range");
        assertNoted(land.notes().warnings(), "taken as 1 m", "--cell-size");
    }

    @Test
    void aWorldFilePlacesItAndDarkGreysAreThenHeights() throws IOException {
        Files.writeString(folder.resolve("land.pgw"), "30\n0\n0\n-30\n1015\n8985\n");
        Land land = read(png(BufferedImage.TYPE_USHORT_GRAY, 1234));
        assertHeight(1234, land, 1015, 8985);
        assertEquals(1000, land.facts().extent().west());
        Files.writeString(folder.resolve("land.pgw"), "\u00a030\u00a0\n0\n0\n-30\n2015\u202f8985");
        assertEquals(2000, read(folder.resolve("land.png")).facts().extent().west());
        Files.writeString(folder.resolve("land.pgw"), "30\n0\n0\n-30\n");
        assertRefused(() -> read(folder.resolve("land.png")), "land.pgw", "six numbers");
    }

    @Test
    void aColourPictureOrACutOneIsRefused() throws IOException {
        assertRefused(() -> read(png(BufferedImage.TYPE_INT_RGB, 1, 134, 160)), "land.png", "colour");
        byte[] whole = Files.readAllBytes(png(BufferedImage.TYPE_USHORT_GRAY, 7));
        // The last 16 bytes are a checksum and an end mark.
        for (int length = 0; length < whole.length - 16; length++) {
            Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(whole, length));
            assertRefused(() -> read(cut), "cut.png");
        }
        ByteBuffer.wrap(whole).putInt(16, 16_000).putInt(20, 16_000);
        assertRefused(() -> read(Files.write(folder.resolve("false.png"), whole)), "too short");
    }

    @Test
    void anSrtmTileIsPlacedByItsName() throws IOException {
        ByteBuffer tile = ByteBuffer.allocate(2 * 11 * 11);
        for (int i = 0; i < 11 * 11; i++) {
            tile.putShort((short) (i == 60 ? -32_768 : 300 + i));
        }
        Land land = read(Files.write(folder.resolve("s34e018.SRTMGL1.hgt"), tile.array()));
        assertHeight(300, land, 18, -33);
        assertHeight(420, land, 19, -34);
        assertHeight(360, land, 18.5, -33.5);
        assertRefused(() -> read(Files.write(folder.resolve("tile.hgt"), tile.array())), "N44W072.hgt");
        assertRefused(() -> read(Files.write(folder.resolve("N10W010.hgt"), new byte[240])), "cut short");
    }
}
