package flywood.app.window;

import static org.lwjgl.opengl.GL33C.*;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import org.lwjgl.opengl.GL33C;

/**
 * Counts the current context's live OpenGL objects. It asks the driver about each name, so NanoVG's objects are
 * included.
 */
final class GlObjectCounter {
    /**
     * How far to search past the highest known name. A driver that reuses names may give a new object a lower name than
     * the live ones.
     */
    private static final int LONGEST_GAP = 10_000;

    private GlObjectCounter() {}

    /** Returns the number of live objects of each kind. */
    static Map<String, Integer> countAll() {
        Map<String, Integer> live = new LinkedHashMap<>();
        live.put("textures", count(GL33C::glIsTexture, GL33C::glGenTextures, GL33C::glDeleteTextures));
        live.put("buffers", count(GL33C::glIsBuffer, GL33C::glGenBuffers, GL33C::glDeleteBuffers));
        live.put("vertex arrays", count(GL33C::glIsVertexArray, GL33C::glGenVertexArrays, GL33C::glDeleteVertexArrays));
        live.put("framebuffers", count(GL33C::glIsFramebuffer, GL33C::glGenFramebuffers, GL33C::glDeleteFramebuffers));
        live.put(
                "renderbuffers",
                count(GL33C::glIsRenderbuffer, GL33C::glGenRenderbuffers, GL33C::glDeleteRenderbuffers));
        live.put("programs", count(GL33C::glIsProgram, GL33C::glCreateProgram, GL33C::glDeleteProgram));
        live.put("shaders", count(GL33C::glIsShader, () -> glCreateShader(GL_VERTEX_SHADER), GL33C::glDeleteShader));
        live.put("queries", count(GL33C::glIsQuery, GL33C::glGenQueries, GL33C::glDeleteQueries));
        live.put("samplers", count(GL33C::glIsSampler, GL33C::glGenSamplers, GL33C::glDeleteSamplers));
        return live;
    }

    private static int count(IntPredicate lives, IntSupplier make, IntConsumer delete) {
        int highest = make.getAsInt();
        delete.accept(highest);
        int count = 0;
        for (int name = 1; name <= highest + LONGEST_GAP; name++) {
            if (lives.test(name)) {
                count++;
                highest = Math.max(highest, name);
            }
        }
        return count;
    }
}
