package flywood.io;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import flywood.world.Image;
import java.nio.ByteBuffer;

/** Picture files: PNG, JPEG, TGA and the others that stb_image reads. */
public final class Images {
    public static final int MAX_SIDE = 8192;

    private Images() {}

    /** Decodes the bytes of a file; {@code source} names it in a refusal. */
    public static Image decode(byte[] file, Object source) {
        ByteBuffer encoded = memAlloc(file.length + 1).put(file).flip();
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (stbi_info_from_memory(encoded, width, height, channels) && Math.max(width[0], height[0]) > MAX_SIDE) {
                throw new BadFileException(source, "a picture may be at most " + MAX_SIDE + " pixels a side");
            }
            ByteBuffer pixels = stbi_load_from_memory(encoded, width, height, channels, 4);
            if (pixels == null) {
                throw new BadFileException(source, "this is not a readable picture (" + stbi_failure_reason() + ")");
            }
            byte[] rgba = new byte[pixels.remaining()];
            pixels.get(0, rgba);
            stbi_image_free(pixels);
            return new Image(width[0], height[0], rgba);
        } finally {
            memFree(encoded.clear());
        }
    }
}
