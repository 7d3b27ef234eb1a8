package flywood.internal.io.terrain;

import static flywood.internal.io.Messages.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import flywood.internal.io.Notes;
import flywood.io.BadFileException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The ESRI ASCII grid (.asc): a header of keywords and numbers, then the heights row by row from the north. */
final class AsciiGrid implements Samples {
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
    /** The ways in which C libraries and statistics programs print a missing value. */
    private static final Set<String> NOT_A_NUMBER = Set.of("nan", "-nan", "na", "null", "*", "-1.#ind", "1.#qnan");

    private final Path file;
    private final Reader text;
    private final Tokenizer words;
    private final Map<String, Double> header = new HashMap<>();

    private boolean more;
    private long heightsRead;

    private AsciiGrid(Path file) throws IOException {
        this.file = file;
        text = new InputStreamReader(Files.newInputStream(file), UTF_8);
        words = new Tokenizer(text);
    }

    static Grid describe(Path file) throws IOException {
        try (AsciiGrid start = new AsciiGrid(file)) {
            start.readHeader();
            return start.describe();
        }
    }

    private Grid describe() throws IOException {
        Grid.checkSize(file, required("ncols"), required("nrows"));
        int columns = (int) required("ncols");
        int rows = (int) required("nrows");
        double cellX = cellSize("dx");
        double cellY = cellSize("dy");
        double west = edge("xll", cellX);
        double south = edge("yll", cellY);
        // Each height takes at least a digit and a space, so an impossible header is caught before any memory is
        // allocated.
        if (2L * columns * rows > Files.size(file)) {
            throw new BadFileException(
                    file, "the header promises " + columns + " x " + rows + " heights, but the file is too short");
        }
        return new Grid(
                file,
                columns,
                rows,
                Optional.of(Grid.northUp(west, south + rows * cellY, cellX, cellY)),
                SpatialReference.NONE,
                HeightEncoding.plain(header.getOrDefault("nodata_value", Double.NaN)),
                false,
                () -> {
                    AsciiGrid heights = new AsciiGrid(file);
                    heights.readHeader();
                    return heights;
                },
                new Notes());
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
                throw error(keyword + " must be followed by a number, not " + quote(words.text()));
            }
            if (header.put(keyword, value) != null) {
                throw error(keyword + " is given twice");
            }
        }
        more = !words.text().isEmpty();
        if (more && Double.isNaN(words.number()) && !isMissing()) {
            throw error(quote(words.text()) + " is not a keyword of an ESRI ASCII grid, such as ncols or cellsize");
        }
    }

    @Override
    public void read(float[] dest, int rows) throws IOException {
        int columns = (int) required("ncols");
        long promised = columns * (long) required("nrows");
        for (int i = 0; i < rows * columns; i++, heightsRead++) {
            if (!more) {
                throw error("the file ends after " + heightsRead + " of the " + promised
                        + " heights that its header promises");
            }
            dest[i] = (float) words.number();
            if (Float.isNaN(dest[i]) && !isMissing()) {
                throw error(quote(words.text()) + " is not a height");
            }
            more = words.next();
        }
        if (more && heightsRead == promised) {
            throw error("there is more here than the " + promised + " heights that the header promises");
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private boolean isMissing() {
        return NOT_A_NUMBER.contains(words.text().toLowerCase(Locale.ROOT));
    }

    private double cellSize(String axisKeyword) {
        String keyword = header.containsKey(axisKeyword) ? axisKeyword : "cellsize";
        double size = required(keyword);
        if (size <= 0) {
            throw new BadFileException(file, keyword + " must be above 0");
        }
        return size;
    }

    private double edge(String prefix, double cellSize) {
        Double center = header.get(prefix + "center");
        return center != null ? center - cellSize / 2 : required(prefix + "corner");
    }

    private double required(String keyword) {
        Double value = header.get(keyword);
        if (value == null) {
            throw new BadFileException(
                    file, "the header of an ESRI ASCII grid needs " + keyword + ", and this has none");
        }
        return value;
    }

    private BadFileException error(String problem) {
        return new BadFileException(file, words.line(), problem);
    }
}
