package flywood.internal.io;

import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.internal.world.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImagesTest {
    @TempDir
    Path folder;

    @Test
    void aPngReplacesTheOldFileAndKeepsEveryByte() throws IOException {
        byte[] rgba = new byte[4 * 7 * 5];
        new Random(1).nextBytes(rgba);
        Image image = new Image(7, 5, rgba);
        Path file = Files.writeString(folder.resolve("a.PNG"), "old");
        Images.write(image, file);

        assertEquals(image.rgba(), Images.read(file).rgba());
        assertEquals(image.channel(6, 0, 2), ImageIO.read(file.toFile()).getRGB(6, 0) & 0xff);
        assertEquals(List.of("a.PNG"), List.of(folder.toFile().list()));
    }

    @Test
    void aJpegKeepsItsColour() throws IOException {
        Path file = folder.resolve("a.jpg");
        Images.write(Image.solid(0xc08040), file);
        BufferedImage back = ImageIO.read(file.toFile());
        assertEquals(0xd8, Files.readAllBytes(file)[1] & 0xff);
        assertEquals(0xc0, back.getRGB(0, 0) >> 16 & 0xff, 3);
        assertEquals(0x40, back.getRGB(0, 0) & 0xff, 3);
    }

    @Test
    void aPathIsCheckedWithoutLeavingAnything() throws IOException {
        Images.checkWritable(folder.resolve("a.png"));
        assertEquals(0, folder.toFile().list().length);
        assertRefused(() -> Images.checkWritable(folder.resolve("a.gif")), "a.gif", ".png or .jpg");
        assertRefused(() -> Images.checkWritable(folder.resolve("none/a.png")), "no folder");
        Path taken = Files.createDirectory(folder.resolve("b.png"));
        assertRefused(() -> Images.write(Image.solid(0), taken), "is a folder");
    }
}
