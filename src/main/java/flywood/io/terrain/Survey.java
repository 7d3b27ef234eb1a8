package flywood.io.terrain;

import flywood.io.BadFileException;
import java.io.IOException;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** One pass over a raster, which takes the measure of all its heights and keeps those of a {@link Window}. */
final class Survey {
    /** The shore of the Dead Sea and the top of Everest, with room to spare. */
    static final float LOWEST_LAND_METERS = -500;

    static final float HIGHEST_LAND_METERS = 9000;

    private static final int BAND_CELLS = 1 << 22;

    /** What is known of some cells. */
    record Heights(long count, double sum, float min, float max) {
        static final Heights NONE = new Heights(0, 0, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY);

        Heights and(Heights other) {
            return new Heights(
                    count + other.count, sum + other.sum, Math.min(min, other.min), Math.max(max, other.max));
        }
    }

    private final int columns;
    private final Coding coding;
    private final Window window;
    private final float[] kept;
    private Heights all = Heights.NONE;

    /** @param coding gives metres */
    Survey(Grid grid, Coding coding, Window window, DoubleConsumer shareDone) {
        this.columns = grid.columns();
        this.coding = coding;
        this.window = window;
        int step = window.step();
        int bandRows = Math.min(grid.rows(), step * Math.max(1, BAND_CELLS / columns / step));
        try (Samples samples = grid.samples().open()) {
            kept = new float[window.keptColumns() * window.keptRows()];
            float[] band = new float[bandRows * columns];
            for (int top = 0; top < grid.rows(); top += bandRows) {
                shareDone.accept((double) top / grid.rows());
                int rows = Math.min(bandRows, grid.rows() - top);
                samples.read(band, rows);
                take(band, top, rows);
            }
        } catch (IOException e) {
            throw BadFileException.unreadable(grid.file(), e);
        }
    }

    /** Of the whole raster. */
    Heights heights() {
        return all;
    }

    /** In the file's order; each the mean of the cells that it stands for, and NaN where none of them has a height. */
    float[] kept() {
        return kept;
    }

    private void take(float[] band, int top, int rows) {
        int step = window.step();
        IntStream.range(0, (rows + step - 1) / step)
                .parallel()
                .mapToObj(group -> {
                    int first = group * step;
                    int end = Math.min(rows, first + step);
                    Heights heights = toMeters(band, first * columns, end * columns);
                    int keptRow = (top + first - window.row()) / step;
                    if (keptRow >= 0 && keptRow < window.keptRows()) {
                        average(band, first, end, keptRow * window.keptColumns());
                    }
                    return heights;
                })
                .toList()
                .forEach(heights -> all = all.and(heights));
    }

    private Heights toMeters(float[] values, int start, int end) {
        float noData = (float) coding.noData();
        double scale = coding.scale();
        double offset = coding.offset();
        long count = 0;
        double sum = 0;
        float min = Float.POSITIVE_INFINITY;
        float max = Float.NEGATIVE_INFINITY;
        for (int i = start; i < end; i++) {
            float value = values[i];
            float meters = (float) (value * scale + offset);
            boolean isLand = meters >= LOWEST_LAND_METERS && meters <= HIGHEST_LAND_METERS;
            if (value == noData || (!isLand && isMarker(value))) {
                values[i] = Float.NaN;
            } else {
                values[i] = meters;
                count++;
                sum += meters;
                min = meters < min ? meters : min;
                max = meters > max ? meters : max;
            }
        }
        return new Heights(count, sum, min, max);
    }

    /** The values that programs write for "no data", often without saying so. */
    private static boolean isMarker(float value) {
        return !(value > -9998 && value < 999_999)
                || value == -999
                || value == 9999
                || value == 32_767
                || value == 65_535
                || value == 99_999;
    }

    private void average(float[] band, int firstRow, int endRow, int to) {
        int step = window.step();
        if (step == 1) {
            System.arraycopy(band, firstRow * columns + window.column(), kept, to, window.columns());
            return;
        }
        for (int i = 0; i < window.keptColumns(); i++) {
            int first = window.column() + i * step;
            int end = Math.min(columns, first + step);
            double sum = 0;
            int count = 0;
            for (int row = firstRow; row < endRow; row++) {
                for (int at = row * columns + first; at < row * columns + end; at++) {
                    if (!Float.isNaN(band[at])) {
                        sum += band[at];
                        count++;
                    }
                }
            }
            kept[to + i] = (float) (sum / count);
        }
    }
}
