package flywood.internal.render.model;

import flywood.gl.Gpu;
import flywood.gl.Texture;
import flywood.world.Image;
import java.util.List;

/** Puts pictures on the GPU. */
public final class Textures {
    private Textures() {}

    /** A colour texture from its {@link Mipmaps}. */
    static Texture ofColor(Gpu gpu, Image image, List<byte[]> levels) {
        Texture texture = Texture.flat(gpu, Texture.Format.RGBA8, image.width(), image.height(), levels.size());
        for (int level = 0; level < levels.size(); level++) {
            texture.write(level, 0, levels.get(level));
        }
        return texture;
    }

    /** A texture of numbers, whose levels are plain averages. */
    public static Texture ofData(Gpu gpu, Image image) {
        byte[] rgba = new byte[(int) image.sizeBytes()];
        image.rgba().get(rgba);
        int levels = Texture.fullLevels(image.width(), image.height());
        Texture texture = Texture.flat(gpu, Texture.Format.RGBA8, image.width(), image.height(), levels);
        texture.write(0, 0, rgba);
        texture.averageLevels();
        return texture;
    }
}
