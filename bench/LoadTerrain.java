import flywood.Flywood;
import flywood.OpenOptions;
import flywood.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Times opening GeoTIFFs of 10 and 100 million cells, laid out as the USGS's lidar tiles are: Float32, in tiles, with
 * Deflate and the floating-point predictor. Argument: a folder for the files, which are made once and take 250 MB.
 */
public class LoadTerrain {
    private static final int TILE = 256;
    private static final int RUNS = 3;

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "target/loading"));
        System.out.printf(
                "%d cores, %d MB of heap%n",
                Runtime.getRuntime().availableProcessors(), Runtime.getRuntime().maxMemory() >> 20);
        for (int side : new int[] {3162, 10_000}) {
            Path file = folder.resolve("land-" + side + ".tif");
            if (!Files.exists(file)) {
                Files.move(writeGeoTiff(folder.resolve("unfinished.tif"), side), file);
            }
            double[] seconds = new double[RUNS];
            Arrays.setAll(seconds, run -> secondsToOpen(file, side));
            double first = seconds[0];
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT, "%,6d x %,6d cells: first %.2f s, median %.2f s%n", side, side, first, seconds[RUNS / 2]);
        }
    }

    private static double secondsToOpen(Path file, int side) {
        long start = System.nanoTime();
        Scene scene = Flywood.open(List.of(file), new OpenOptions(0, 1));
        if (scene.terrain().orElseThrow().columns() != side) {
            throw new IllegalStateException(file + " was misread");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static Path writeGeoTiff(Path file, int side) throws IOException {
        int across = (side + TILE - 1) / TILE;
        int tiles = across * across;
        ByteBuffer head = ByteBuffer.allocate(512 + 8 * tiles);
        int offsetsAt = 512;
        int lengthsAt = offsetsAt + 4 * tiles;
        int scaleAt = 256;
        int tiePointAt = scaleAt + 24;
        int keysAt = tiePointAt + 48;
        // A tag, its type (3 short, 4 long, 12 double), its count, and its value or where that is.
        int[][] tags = {
            {256, 4, 1, side}, {257, 4, 1, side}, {258, 3, 1, 32}, {259, 3, 1, 8}, {262, 3, 1, 1}, {317, 3, 1, 3},
            {322, 4, 1, TILE}, {323, 4, 1, TILE}, {324, 4, tiles, offsetsAt}, {325, 4, tiles, lengthsAt}, {339, 3, 1, 3},
            {33550, 12, 3, scaleAt}, {33922, 12, 6, tiePointAt}, {34735, 3, 12, keysAt}
        };
        head.putInt(0x4d4d002a).putInt(8).putShort((short) tags.length);
        for (int[] tag : tags) {
            head.putShort((short) tag[0]).putShort((short) tag[1]).putInt(tag[2]);
            head.putInt(tag[1] == 3 && tag[2] == 1 ? tag[3] << 16 : tag[3]);
        }
        head.position(scaleAt);
        Arrays.stream(new double[] {1, 1, 0, 0, 0, 0, 580_000, 5_080_000, 0}).forEach(head::putDouble);
        IntStream.of(1, 1, 0, 2, 1024, 0, 1, 1, 3072, 0, 1, 26910).forEach(key -> head.putShort((short) key));
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.seek(head.capacity());
            for (int row = 0; row < across; row++) {
                int top = row * TILE;
                List<byte[]> packed = IntStream.range(0, across)
                        .parallel()
                        .mapToObj(column -> tile(column * TILE, top))
                        .toList();
                for (int column = 0; column < across; column++) {
                    head.putInt(offsetsAt + 4 * (row * across + column), (int) out.getFilePointer());
                    head.putInt(lengthsAt + 4 * (row * across + column), packed.get(column).length);
                    out.write(packed.get(column));
                }
            }
            out.seek(0);
            out.write(head.array());
        }
        return file;
    }

    /** Hills with some centimetres of noise, which packs as badly as a real survey. */
    private static byte[] tile(int left, int top) {
        SplittableRandom noise = new SplittableRandom(left * 100_003L + top);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed, deflater)) {
            byte[] row = new byte[4 * TILE];
            for (int y = top; y < top + TILE; y++) {
                for (int x = left; x < left + TILE; x++) {
                    double hills = 220 * Math.sin(x / 830.0) * Math.cos(y / 670.0) + 18 * Math.sin((x + 2 * y) / 190.0);
                    int bits = Float.floatToIntBits((float) (700 + hills + noise.nextDouble(0.05)));
                    for (int plane = 0; plane < 4; plane++) {
                        row[plane * TILE + x - left] = (byte) (bits >> (24 - 8 * plane));
                    }
                }
                for (int at = row.length - 1; at > 0; at--) {
                    row[at] -= row[at - 1];
                }
                out.write(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        deflater.end();
        return packed.toByteArray();
    }
}
