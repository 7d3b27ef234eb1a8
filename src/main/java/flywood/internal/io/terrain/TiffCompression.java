package flywood.internal.io.terrain;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.io.enc.DecoderStream;
import com.twelvemonkeys.io.enc.PackBitsDecoder;
import flywood.io.BadFileException;
import java.io.BufferedInputStream;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;

/** The compressions that can be read. */
enum TiffCompression {
    NONE(1),
    PACK_BITS(64),
    DEFLATE(1032),
    LZW(2731),
    ZSTD(32_768);

    private static final int BUFFER_BYTES = 1 << 14;

    /** The most bytes that one byte can unpack to. It lets an impossible header be caught before any work is done. */
    final int maxRatio;

    TiffCompression(int maxRatio) {
        this.maxRatio = maxRatio;
    }

    static TiffCompression of(TiffTags tags) {
        int code = tags.integer(TIFF.TAG_COMPRESSION, 1);
        return switch (code) {
            case 1 -> NONE;
            case 5 -> LZW;
            case 8, 32946 -> DEFLATE;
            case 32773 -> PACK_BITS;
            case 50000 -> ZSTD;
            default ->
                throw new BadFileException(
                        tags.file(),
                        "its compression, " + nameOf(code) + ", is not supported; save it with Deflate or LZW:"
                                + " gdal_translate -co COMPRESS=DEFLATE IN.tif OUT.tif");
        };
    }

    private static String nameOf(int code) {
        return switch (code) {
            case 2, 3, 4 -> "CCITT";
            case 6, 7 -> "JPEG";
            case 34712 -> "JPEG 2000";
            case 34887 -> "LERC";
            case 34925 -> "LZMA";
            case 50001 -> "WebP";
            case 50002, 52546 -> "JPEG XL";
            default -> "number " + code;
        };
    }

    boolean takesPredictor() {
        return this == LZW || this == DEFLATE || this == ZSTD;
    }

    InputStream unpack(InputStream packed) {
        return switch (this) {
            case NONE -> new BufferedInputStream(packed, BUFFER_BYTES);
            case PACK_BITS -> new DecoderStream(new BufferedInputStream(packed, BUFFER_BYTES), new PackBitsDecoder());
            case DEFLATE -> new InflaterInputStream(new BufferedInputStream(packed, BUFFER_BYTES));
            case LZW -> new Lzw(packed);
            case ZSTD -> new Zstd(packed);
        };
    }
}
