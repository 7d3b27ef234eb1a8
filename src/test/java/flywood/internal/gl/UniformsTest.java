package flywood.internal.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.opengl.GL33C.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OnGlThread.class)
class UniformsTest {
    private static final ShaderSource VERTEX = new ShaderSource("a.vert", List.of("COUNT 3"), file -> """
            layout(std140) uniform Shared {
                float a;
                vec3 b; // A float fits behind a vec3.
                bool c;
                float d;
                vec2 e;
                float f;
                vec4 g[COUNT];
                vec3 h;
                mat4 i;
            };
            uniform float unused;
            void main() { gl_Position = i * g[2] * vec4(b + h, a + d + f + e.x + float(c)); }""");
    private static final ShaderSource FRAGMENT =
            new ShaderSource("a.frag", List.of(), file -> "out vec4 pixel; void main() { pixel = vec4(1.0); }");

    @Test
    void aBlockIsLaidOutAsTheDriverLaysItOut() {
        try (Program program = new Program(VERTEX, FRAGMENT)) {
            program.use();
            int name = glGetInteger(GL_CURRENT_PROGRAM);
            List<UniformBlock.Member> layout = UniformBlock.layoutOf(VERTEX);
            assertEquals(9, layout.size());
            for (UniformBlock.Member member : layout) {
                int offsetBytes =
                        glGetActiveUniformsi(name, glGetUniformIndices(name, member.name()), GL_UNIFORM_OFFSET);
                assertEquals(offsetBytes, Float.BYTES * member.offset(), member.name());
            }
            glUseProgram(0);
        }
    }

    @Test
    void anUnknownNameThrowsButOneThatTheCompilerDroppedDoesNot() {
        try (Program program = new Program(VERTEX, FRAGMENT);
                UniformBlock block = new UniformBlock(new Gpu(), UniformBlock.layoutOf(VERTEX))) {
            program.use();
            program.set("unused", 1);
            assertThrows(IllegalArgumentException.class, () -> program.set("unusde", 1));
            assertThrows(IllegalArgumentException.class, () -> block.member("z"));
            assertEquals(12, block.member("g").remaining());
            glUseProgram(0);
        }
    }
}
