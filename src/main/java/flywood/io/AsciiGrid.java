package flywood.io;

import static flywood.io.BadFileException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import flywood.world.Heightmap;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The ESRI ASCII grid (.asc): a header of keywords and numbers, then the heights row by row from the north. */
public final class AsciiGrid {
    private static final Set<String> KEYWORDS = Set.of(
            "ncols",
            "nrows",
            "xllcorner",
            "yllcorner",
            "xllcenter",
            "yllcenter",
            "cellsize",
            "dx",
            "dy",
            "nodata_value");
    /** How C libraries and statistics programs print a value that is not there. */
    private static final Set<String> NOT_A_NUMBER = Set.of("nan", "-nan", "na", "null", "*", "-1.#ind", "1.#qnan");

    private final Path file;
    private final Words words;
    private final Map<String, Double> header = new HashMap<>();

    private AsciiGrid(Path file, Words words) {
        this.file = file;
        this.words = words;
    }

    public static TerrainFile read(Path file) {
        try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
            return new AsciiGrid(file, new Words(text)).read();
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }

    private TerrainFile read() throws IOException {
        readHeader();
        int columns = side("ncols");
        int rows = side("nrows");
        double cellX = cellSize("dx");
        double cellY = cellSize("dy");
        double west = firstSample("xll", cellX);
        double south = firstSample("yll", cellY);
        // Each height takes a digit and a space, so a false header is found before it costs any memory.
        if (2L * columns * rows > Files.size(file)) {
            throw new BadFileException(
                    file, "the header promises " + columns + " x " + rows + " heights, but the file is too short");
        }
        return new Raster(columns, west, south, cellX, cellY, readHeights(columns, rows)).toTerrain(file);
    }

    private void readHeader() throws IOException {
        while (words.next()) {
            String keyword = words.text().toLowerCase(Locale.ROOT).replace("centre", "center");
            if (!KEYWORDS.contains(keyword)) {
                break;
            }
            words.next();
            double value = words.number();
            if (!Double.isFinite(value) && !(keyword.equals("nodata_value") && isMissing())) {
                throw refusal(keyword + " must be followed by a number, not " + quote(words.text()));
            }
            if (header.put(keyword, value) != null) {
                throw refusal(keyword + " is given twice");
            }
        }
        if (!words.text().isEmpty() && Double.isNaN(words.number()) && !isMissing()) {
            throw refusal(quote(words.text()) + " is not a keyword of an ESRI ASCII grid, such as ncols or cellsize");
        }
    }

    private float[] readHeights(int columns, int rows) throws IOException {
        float noData = header.getOrDefault("nodata_value", Double.NaN).floatValue();
        float[] heights = new float[columns * rows];
        boolean more = !words.text().isEmpty();
        for (int row = rows - 1; row >= 0; row--) {
            for (int column = 0; column < columns; column++) {
                if (!more) {
                    throw refusal("the file ends after " + ((rows - 1 - row) * columns + column) + " of the "
                            + heights.length + " heights that its header promises");
                }
                float height = (float) words.number();
                if (Float.isNaN(height) && !isMissing()) {
                    throw refusal(quote(words.text()) + " is not a height");
                }
                heights[row * columns + column] = height == noData ? Float.NaN : height;
                more = words.next();
            }
        }
        if (more) {
            throw refusal("there is more here than the " + columns + " x " + rows + " heights in the header");
        }
        return heights;
    }

    private boolean isMissing() {
        return NOT_A_NUMBER.contains(words.text().toLowerCase(Locale.ROOT));
    }

    private int side(String keyword) {
        double samples = required(keyword);
        if (samples != Math.rint(samples) || samples < 2 || samples > Heightmap.MAX_SIDE) {
            throw new BadFileException(file, keyword + " must be a whole number from 2 to " + Heightmap.MAX_SIDE);
        }
        return (int) samples;
    }

    private double cellSize(String axisKeyword) {
        String keyword = header.containsKey(axisKeyword) ? axisKeyword : "cellsize";
        double size = required(keyword);
        if (size <= 0) {
            throw new BadFileException(file, keyword + " must be above 0");
        }
        return size;
    }

    private double firstSample(String prefix, double cellSize) {
        Double center = header.get(prefix + "center");
        return center != null ? center : required(prefix + "corner") + cellSize / 2;
    }

    private double required(String keyword) {
        Double value = header.get(keyword);
        if (value == null) {
            throw new BadFileException(
                    file, "the header of an ESRI ASCII grid needs " + keyword + ", and this has none");
        }
        return value;
    }

    private BadFileException refusal(String problem) {
        return new BadFileException(file, words.line(), problem);
    }
}
