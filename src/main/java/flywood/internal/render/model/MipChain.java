package flywood.internal.render.model;

import java.util.ArrayList;
import java.util.List;

/**
 * Builds the mipmaps of a picture that has transparent parts. Values are weighted by coverage, and empty texels take
 * the values around them, so that transparency never darkens a leaf. Level 0 is half the size of the source.
 */
public final class MipChain {
    /** Supplies the pixels of the full-size picture. */
    @FunctionalInterface
    public interface Source {
        /** Adds a pixel's coverage to {@code sums[at]}, and each of its values times its coverage to those after. */
        void add(int x, int y, float[] sums, int at);
    }

    /** One mipmap. Each texel holds its coverage and then its values. */
    public static final class Level {
        public final int width;
        public final int height;
        public final float[] texels;
        private final int stride;

        private Level(int sourceWidth, int sourceHeight, int stride, Source source) {
            this.width = Math.max(1, sourceWidth / 2);
            this.height = Math.max(1, sourceHeight / 2);
            this.stride = stride;
            this.texels = new float[width * height * stride];
            for (int y = 0; y < 2 * height; y++) {
                for (int x = 0; x < 2 * width; x++) {
                    source.add(Math.min(x, sourceWidth - 1), Math.min(y, sourceHeight - 1), texels, at(x / 2, y / 2));
                }
            }
            for (int i = 0; i < texels.length; i++) {
                texels[i] /= 4;
            }
        }

        public int at(int x, int y) {
            return (Math.min(y, height - 1) * width + Math.min(x, width - 1)) * stride;
        }

        private void addTo(int x, int y, float[] sums, int to) {
            for (int i = 0, from = at(x, y); i < stride; i++) {
                sums[to + i] += texels[from + i];
            }
        }

        private void fillFrom(Level coarser) {
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    int at = at(x, y);
                    int around = coarser.at(x / 2, y / 2);
                    for (int i = 1; i < stride; i++) {
                        texels[at + i] = texels[at] > 0 ? texels[at + i] / texels[at] : coarser.texels[around + i];
                    }
                }
            }
        }

        /**
         * Returns the factor on coverage that makes {@code fraction} of the texels pass an alpha test. Without it, thin foliage
         * dissolves with distance (Castaño, "Computing Alpha Mipmaps").
         */
        public float coverageScale(float fraction, float cutoff) {
            int[] histogram = new int[256];
            for (int at = 0; at < texels.length; at += stride) {
                histogram[Math.round(255 * texels[at])]++;
            }
            float wanted = fraction * width * height;
            int passing = 255;
            while (passing > 1 && wanted > histogram[passing]) {
                wanted -= histogram[passing--];
            }
            // Filtering blends neighbours, so the last bin's texels pass in part as the threshold nears the next bin.
            int above = passing + 1;
            while (above < 255 && histogram[above] == 0) {
                above++;
            }
            int below = passing - 1;
            while (below > 0 && histogram[below] == 0) {
                below--;
            }
            float part = Math.min(1, wanted / Math.max(1, histogram[passing]));
            return cutoff * 255 / Math.max(1, (passing + above + part * (below - above)) / 2);
        }
    }

    private final List<Level> levels = new ArrayList<>();

    public MipChain(int width, int height, int values, Source source) {
        Level level = new Level(width, height, values + 1, source);
        levels.add(level);
        while (level.width * level.height > 1) {
            level = new Level(level.width, level.height, values + 1, level::addTo);
            levels.add(level);
        }
        for (int i = levels.size() - 1; i >= 0; i--) {
            levels.get(i).fillFrom(levels.get(Math.min(i + 1, levels.size() - 1)));
        }
    }

    public Level level(int index) {
        return levels.get(index);
    }

    /** Returns the mean coverage of the source. */
    public float coverage() {
        // The smallest level cannot be used, because halving an odd side leaves out a row and a column.
        Level first = levels.get(0);
        float sum = 0;
        for (int at = 0; at < first.texels.length; at += first.stride) {
            sum += first.texels[at];
        }
        return sum / (first.width * first.height);
    }
}
