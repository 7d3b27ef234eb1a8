package flywood.io.terrain;

import java.io.Closeable;
import java.io.IOException;

/** The values of a raster, a band of rows at a time and in the file's order, so that it need never be whole in memory. */
interface Samples extends Closeable {
    @FunctionalInterface
    interface Source {
        Samples open() throws IOException;
    }

    /** Puts the next rows at the start of {@code dest}; NaN where the format itself says that there is no value. */
    void read(float[] dest, int rows) throws IOException;
}
