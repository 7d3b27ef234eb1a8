package flywood.io.terrain;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import flywood.io.BadFileException;
import flywood.io.Crs;
import flywood.io.Notes;
import flywood.io.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** The first band of a TIFF's full-size image, with the tags that GeoTIFF and GDAL add. */
final class GeoTiff {
    private static final int PIXEL_SCALE = 33550;
    private static final int TIE_POINTS = 33922;
    private static final int TRANSFORMATION = 34264;
    private static final int GDAL_METADATA = 42112;
    private static final int GDAL_NO_DATA = 42113;
    /** Bits of a subfile's type. */
    private static final int OVERVIEW = 1;

    private static final int MASK = 4;
    private static final int RGB = 2;

    private final TiffTags tags;
    private final GeoKeys keys;
    private final Notes notes = new Notes();

    private GeoTiff(TiffTags tags) {
        this.tags = tags;
        keys = new GeoKeys(tags);
    }

    static Grid describe(Path file, ReadOptions options) throws IOException {
        long fileBytes = Files.size(file);
        List<TiffTags> images = TiffTags.read(file);
        TiffTags main = ofType(images, 0)
                .or(() -> ofType(images, OVERVIEW))
                .orElseThrow(() -> new BadFileException(file, "this TIFF holds no image; is it cut short?"));
        return new GeoTiff(main).describe(ofType(images, MASK), fileBytes, options);
    }

    private static Optional<TiffTags> ofType(List<TiffTags> images, int type) {
        return images.stream()
                .filter(image -> (image.integer(TIFF.TAG_SUBFILE_TYPE, 0) & (OVERVIEW | MASK)) == type)
                .findFirst();
    }

    private Grid describe(Optional<TiffTags> maskImage, long fileBytes, ReadOptions options) {
        int columns = tags.integer(TIFF.TAG_IMAGE_WIDTH, 0);
        int rows = tags.integer(TIFF.TAG_IMAGE_HEIGHT, 0);
        Grid.checkSize(tags.file(), columns, rows);
        double noData = Sidecars.number(tags.text(GDAL_NO_DATA), Double.NaN);
        TiffBand heights = new TiffBand(
                tags, 0, Double.isNaN(noData) && tags.text(GDAL_NO_DATA).isEmpty() ? 0 : Float.NaN, fileBytes);

        int bands = tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        boolean insisted = options.heightRange().isPresent() || options.units().containsKey(ReadOptions.ELEVATION);
        if (tags.integer(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, 0) == RGB
                && heights.pixels().bits() == 8
                && !insisted) {
            throw new BadFileException(
                    tags.file(),
                    "this is a colour picture; if its first band does hold heights, give --height-range LOW,HIGH or"
                            + " --units elevation=m");
        }
        int extra = tags.integer(TIFF.TAG_EXTRA_SAMPLES, 0);
        boolean hasAlpha = bands == 2 && (extra == 1 || extra == 2);
        if (bands > 1 && !hasAlpha) {
            notes.note("the first of its " + bands + " bands is taken as the heights");
        }
        Optional<TiffBand> mask = hasAlpha
                ? Optional.of(new TiffBand(tags, 1, 0, fileBytes))
                : maskImage
                        .filter(image -> image.integer(TIFF.TAG_IMAGE_WIDTH, 0) == columns
                                && image.integer(TIFF.TAG_IMAGE_HEIGHT, 0) == rows)
                        .map(image -> new TiffBand(image, 0, 0, fileBytes));
        Optional<Matrix3x2dc> placement = placement();
        return new Grid(
                tags.file(),
                columns,
                rows,
                placement,
                new Reference(Crs.UNKNOWN, Sidecars.unit(item("unittype"))).or(keys.reference()),
                coding(noData, heights.pixels(), placement.isPresent()),
                false,
                mask.isEmpty()
                        ? heights
                        : () -> new Masked(heights.open(), mask.get().open(), columns),
                notes);
    }

    private Optional<Matrix3x2dc> placement() {
        double[] scale = tags.numbers(PIXEL_SCALE);
        double[] ties = tags.numbers(TIE_POINTS);
        double[] m = tags.numbers(TRANSFORMATION);
        Matrix3x2d ownFromCell;
        if (scale.length >= 2 && ties.length >= 6) {
            if (scale[1] < 0) {
                notes.warn("its cells have a negative height, which is taken as a slip: the first row is in the north");
            }
            ownFromCell = new Matrix3x2d(Grid.northUp(ties[3], ties[4], scale[0], Math.abs(scale[1])))
                    .translate(-ties[0], -ties[1]);
        } else if (m.length == 16) {
            ownFromCell = new Matrix3x2d(m[0], m[4], m[1], m[5], m[3], m[7]);
        } else if (ties.length > 0) {
            throw new BadFileException(
                    tags.file(), "it is placed by control points, not as a grid; rectify it: gdalwarp IN.tif OUT.tif");
        } else {
            return Optional.empty();
        }
        return Optional.of(keys.isPixelPoint() ? ownFromCell.translate(-0.5, -0.5) : ownFromCell);
    }

    private Coding coding(double noData, TiffPixels pixels, boolean placed) {
        double scale = 1;
        double offset = 0;
        double[] cell = tags.numbers(PIXEL_SCALE);
        double[] ties = tags.numbers(TIE_POINTS);
        // Without a vertical system, writers leave anything in the third scale.
        if (keys.hasVerticalSystem() && cell.length >= 3 && ties.length >= 6 && cell[2] != 0) {
            scale = cell[2];
            offset = ties[5] - ties[2] * scale;
        }
        double white = Double.NaN;
        if (pixels.format() == TiffPixels.UNSIGNED) {
            white = Math.pow(2, pixels.bits()) - 1;
        } else if (pixels.format() == TiffPixels.FLOAT && !placed) {
            white = 1;
        }
        return new Coding(
                noData, Sidecars.number(item("scale"), scale), Sidecars.number(item("offset"), offset), white);
    }

    /** What GDAL noted of the first band in this role; empty if nothing. */
    private String item(String role) {
        Matcher item =
                Pattern.compile("sample=\"0\" role=\"" + role + "\">([^<]*)<").matcher(tags.text(GDAL_METADATA));
        return item.find() ? item.group(1) : "";
    }

    /** Heights that hold only where a second band is not 0. */
    private record Masked(Samples heights, Samples mask, int columns) implements Samples {
        @Override
        public void read(float[] dest, int rows) throws IOException {
            float[] cover = new float[rows * columns];
            heights.read(dest, rows);
            mask.read(cover, rows);
            for (int i = 0; i < cover.length; i++) {
                dest[i] = cover[i] == 0 ? Float.NaN : dest[i];
            }
        }

        @Override
        public void close() throws IOException {
            try (heights) {
                mask.close();
            }
        }
    }
}
