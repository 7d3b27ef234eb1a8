package flywood.internal.io.terrain;

import java.io.IOException;

/** Samples that are valid only where a mask is not 0. */
record Masked(Samples values, Samples mask, int columns) implements Samples {
    static Source of(Source values, Source mask, int columns) {
        return () -> new Masked(values.open(), mask.open(), columns);
    }

    @Override
    public void read(float[] dest, int rows) throws IOException {
        float[] cover = new float[rows * columns];
        values.read(dest, rows);
        mask.read(cover, rows);
        for (int i = 0; i < cover.length; i++) {
            dest[i] = cover[i] == 0 ? Float.NaN : dest[i];
        }
    }

    @Override
    public void close() throws IOException {
        try (values) {
            mask.close();
        }
    }
}
