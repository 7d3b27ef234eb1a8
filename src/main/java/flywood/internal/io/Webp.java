package flywood.internal.io;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import flywood.internal.world.Image;
import flywood.io.BadFileException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes WebP, which stb_image lacks. This is a separate class so that ImageIO is loaded only for WebP pictures. */
final class Webp {
    private Webp() {}

    static Image decode(byte[] file, Object source) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = new WebPImageReaderSpi().createReaderInstance();
            reader.setInput(in);
            reader.addIIOReadWarningListener((from, warning) -> {
                // The library would carry on with an opaque picture, which would turn leaves into solid cards.
                if (warning.contains("alpha")) {
                    throw new IllegalArgumentException(warning);
                }
            });
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            Images.checkSize(width, height, source);
            BufferedImage picture = reader.read(0);
            ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
            for (int argb : picture.getRGB(0, 0, width, height, null, 0, width)) {
                rgba.putInt(Integer.rotateLeft(argb, 8));
            }
            return new Image(width, height, rgba.array());
        } catch (BadFileException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new BadFileException(source, "this is not a readable WebP picture (" + e.getMessage() + ")", e);
        }
    }
}
