package flywood.internal.io.terrain;

import flywood.internal.io.Notes;
import java.io.IOException;
import java.util.Optional;

/**
 * Decodes heights that web maps store in the three bytes of a colour. Red is the most significant byte, which
 * distinguishes such a picture from a photograph: it stays within the range of real land, and changes far less often
 * than green and blue.
 */
record RgbHeights(Samples colors, int columns, Encoding encoding) implements Samples {
    /**
     * Red must change this many times less than the other channels. In a photograph they change about equally, and in
     * heights red changes some hundred times less.
     */
    private static final int RED_CHANGE_RATIO = 40;

    /**
     * The least mean change in a blue channel that holds fractions of a metre, summed over a pixel's two neighbours.
     */
    private static final int MIN_BLUE_CHANGE = 16;

    private static final int WHITE = 0xffffff;

    enum Encoding {
        TERRAIN_RGB("Mapbox Terrain-RGB", 0.1, -10_000, 1, 2),
        /** Terrarium includes the sea floor. */
        TERRARIUM("Terrarium", 1 / 256.0, -32_768, 85, 162);

        private final String title;
        private final double stepMeters;
        private final double blackMeters;
        private final int minRed;
        private final int maxRed;

        Encoding(String title, double stepMeters, double blackMeters, int minRed, int maxRed) {
            this.title = title;
            this.stepMeters = stepMeters;
            this.blackMeters = blackMeters;
            this.minRed = minRed;
            this.maxRed = maxRed;
        }
    }

    /**
     * Returns the heights in metres, or nothing for an ordinary picture.
     *
     * @param colors each is 65536 R + 256 G + B, or NaN where it is transparent
     */
    static Optional<Source> find(Source colors, int columns, int rows, Notes notes) throws IOException {
        return encodingOf(colors, columns, rows).map(encoding -> {
            notes.note("its colours are read as heights in the " + encoding.title + " encoding");
            return () -> new RgbHeights(colors.open(), columns, encoding);
        });
    }

    private static Optional<Encoding> encodingOf(Source colors, int columns, int rows) throws IOException {
        Encoding encoding = null;
        long[] changes = new long[3];
        long colored = 0;
        long sloping = 0;
        float[] row = new float[columns];
        float[] above = new float[columns];
        try (Samples samples = colors.open()) {
            for (int y = 0; y < rows; y++) {
                samples.read(row, 1);
                for (int x = 0; x < columns; x++) {
                    if (isBlank(row[x])) {
                        continue;
                    }
                    int red = channel(row[x], 0);
                    if (encoding == null) {
                        encoding = red <= Encoding.TERRAIN_RGB.maxRed ? Encoding.TERRAIN_RGB : Encoding.TERRARIUM;
                    }
                    if (red < encoding.minRed || red > encoding.maxRed) {
                        return Optional.empty();
                    }
                    colored += red != channel(row[x], 1) || red != channel(row[x], 2) ? 1 : 0;
                    sloping += row[x] != above[x] || row[x] != row[Math.max(0, x - 1)] ? 1 : 0;
                    addChanges(row[x], above[x], changes);
                    addChanges(row[x], row[Math.max(0, x - 1)], changes);
                }
                System.arraycopy(row, 0, above, 0, columns);
            }
        }
        // Terrarium's reds are common in photographs, so it must also show relief. Its blue is the fraction of a metre,
        // so it is either constant or noisy.
        boolean fits = encoding == Encoding.TERRAIN_RGB
                ? RED_CHANGE_RATIO * changes[0] <= changes[1] + changes[2]
                : RED_CHANGE_RATIO * changes[0] < changes[1]
                        && (changes[2] == 0 || changes[2] > MIN_BLUE_CHANGE * sloping);
        return fits && colored > 1 ? Optional.ofNullable(encoding) : Optional.empty();
    }

    private static void addChanges(float color, float neighbour, long[] changes) {
        for (int c = 0; c < 3 && !isBlank(neighbour); c++) {
            changes[c] += Math.abs(channel(color, c) - channel(neighbour, c));
        }
    }

    private static int channel(float color, int index) {
        return ((int) color >> (16 - 8 * index)) & 255;
    }

    /** Returns whether a colour is padding. Tiles are padded with black or white, and neither is a height on Earth. */
    private static boolean isBlank(float color) {
        return Float.isNaN(color) || color == 0 || color == WHITE;
    }

    @Override
    public void read(float[] dest, int rows) throws IOException {
        colors.read(dest, rows);
        for (int i = 0; i < rows * columns; i++) {
            dest[i] = isBlank(dest[i]) ? Float.NaN : (float) (encoding.blackMeters + encoding.stepMeters * dest[i]);
        }
    }

    @Override
    public void close() throws IOException {
        colors.close();
    }
}
