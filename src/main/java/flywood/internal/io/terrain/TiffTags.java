package flywood.internal.io.terrain;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import flywood.io.BadFileException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** The tags of one image in a TIFF or BigTIFF file. */
record TiffTags(Path file, ByteOrder order, Directory directory) {
    /** Reads the tags of the main image, its overviews and its masks, in the file's order. */
    static List<TiffTags> read(Path file) throws FileNotFoundException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            CompoundDirectory images = (CompoundDirectory) new TIFFReader().read(in);
            return IntStream.range(0, images.directoryCount())
                    .mapToObj(i -> new TiffTags(file, in.getByteOrder(), images.getDirectory(i)))
                    .toList();
        } catch (FileNotFoundException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new BadFileException(file, "this is not a TIFF file, or its header is damaged", e);
        }
    }

    /** Returns a tag's numbers, or an empty array if the tag is absent. */
    double[] numbers(int tag) {
        Object value = value(tag);
        if (value instanceof Number number) {
            return new double[] {number.doubleValue()};
        }
        if (value.getClass().isArray() && value.getClass().getComponentType().isPrimitive()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToDouble(i -> Array.getDouble(value, i))
                    .toArray();
        }
        return new double[0];
    }

    /** Returns the first of a tag's numbers. */
    int integer(int tag, int ifAbsent) {
        double[] numbers = numbers(tag);
        return numbers.length == 0 ? ifAbsent : (int) numbers[0];
    }

    /** Returns a tag's text, or an empty string if the tag is absent. */
    String text(int tag) {
        Object value = value(tag);
        return value instanceof String[] parts ? String.join("|", parts) : value instanceof String text ? text : "";
    }

    BadFileException damaged(String how) {
        return new BadFileException(file, "this TIFF is damaged or cut short: " + how + "; copy or export it again");
    }

    private Object value(int tag) {
        Entry entry = directory.getEntryById(tag);
        // The library stores the exception in place of a value that it could not reach.
        if (entry != null && entry.getValue() instanceof IOException) {
            throw damaged("tag " + tag + " lies past the end of the file");
        }
        return entry == null || entry.getValue() == null ? "" : entry.getValue();
    }
}
