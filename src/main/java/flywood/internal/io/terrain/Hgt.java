package flywood.internal.io.terrain;

import flywood.internal.io.Notes;
import flywood.io.BadFileException;
import flywood.io.Crs;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An SRTM tile (.hgt): one degree square of big-endian 16-bit metres, with no header. Its name gives the south-west
 * sample, and its length the size.
 */
final class Hgt implements Samples {
    private static final Pattern CORNER = Pattern.compile("(?i)([NS])(\\d\\d)_?([EW])(\\d{3})");
    /** Beyond 50 degrees of latitude, some one-second tiles have every other column. */
    private static final long NARROW_TILE_BYTES = 2L * 1801 * 3601;

    private final DataInputStream in;
    private final byte[] line;

    private Hgt(Path file, int columns) throws IOException {
        in = new DataInputStream(Files.newInputStream(file));
        line = new byte[2 * columns];
    }

    static Grid describe(Path file) throws IOException {
        long bytes = Files.size(file);
        long rows = bytes == NARROW_TILE_BYTES ? 3601 : Math.round(Math.sqrt(bytes / 2.0));
        long columns = bytes == NARROW_TILE_BYTES ? 1801 : rows;
        if (2 * columns * rows != bytes) {
            throw new BadFileException(
                    file,
                    "an SRTM tile is a square of 16-bit heights, and " + bytes + " bytes are not; is it cut short?");
        }
        Grid.checkSize(file, (double) columns, (double) rows);
        Matcher name = CORNER.matcher(String.valueOf(file.getFileName()));
        if (!name.find()) {
            throw new BadFileException(
                    file, "only its name says where an SRTM tile is; give it back its name, such as N44W072.hgt");
        }
        int south = Integer.parseInt(name.group(2)) * (name.group(1).equalsIgnoreCase("S") ? -1 : 1);
        int west = Integer.parseInt(name.group(4)) * (name.group(3).equalsIgnoreCase("W") ? -1 : 1);
        double cellX = 1.0 / (columns - 1);
        double cellY = 1.0 / (rows - 1);
        return new Grid(
                file,
                (int) columns,
                (int) rows,
                Optional.of(Grid.northUp(west - cellX / 2, south + 1 + cellY / 2, cellX, cellY)),
                new SpatialReference(Crs.LON_LAT, OptionalDouble.of(1)),
                HeightEncoding.plain(Short.MIN_VALUE),
                false,
                () -> new Hgt(file, (int) columns),
                new Notes());
    }

    @Override
    public void read(float[] dest, int rows) throws IOException {
        ShortBuffer heights = ByteBuffer.wrap(line).asShortBuffer();
        for (int row = 0; row < rows; row++) {
            in.readFully(line);
            for (int column = 0; column < heights.limit(); column++) {
                dest[row * heights.limit() + column] = heights.get(column);
            }
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
