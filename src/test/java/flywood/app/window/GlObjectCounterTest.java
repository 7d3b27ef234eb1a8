package flywood.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import flywood.app.HeadlessContext;
import flywood.ui.Overlay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@SuppressWarnings("try") // The context is used by being current, and the overlay by being open.
class GlObjectCounterTest {
    @Test
    void oneMoreOfEachKindIsFoundEvenAfterManyHaveComeAndGone() {
        try (HeadlessContext unused = HeadlessContext.open()) {
            Map<String, Integer> expected = new HashMap<>(GlObjectCounter.countAll());
            for (int i = 0; i < 30_000; i++) {
                glDeleteTextures(glGenTextures());
            }
            glBindTexture(GL_TEXTURE_2D, glGenTextures());
            glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
            glBindVertexArray(glGenVertexArrays());
            glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
            glBindRenderbuffer(GL_RENDERBUFFER, glGenRenderbuffers());
            glCreateProgram();
            glCreateShader(GL_FRAGMENT_SHADER);
            glBeginQuery(GL_SAMPLES_PASSED, glGenQueries());
            glEndQuery(GL_SAMPLES_PASSED);
            glBindSampler(0, glGenSamplers());
            expected.replaceAll((kind, count) -> count + 1);
            assertEquals(expected, GlObjectCounter.countAll());
            assertEquals(GL_NO_ERROR, glGetError());
        }
    }

    @Test
    void theOverlaysObjectsAreCountedAndGoWithIt() {
        try (HeadlessContext unused = HeadlessContext.open()) {
            Map<String, Integer> before = GlObjectCounter.countAll();
            try (Overlay overlay = new Overlay(List.of())) {
                assertTrue(GlObjectCounter.countAll().get("textures") > before.get("textures"));
            }
            assertEquals(before, GlObjectCounter.countAll());
        }
    }
}
