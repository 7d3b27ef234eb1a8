package flywood.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.GlException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.BufferUtils;

/** A buffer of uniforms that every program shares, laid out as a shader's {@code layout(std140)} block declares it. */
public final class UniformBlock implements GlObject {
    /** Linking a program ties its blocks to this binding point. */
    static final int BINDING = 0;

    private static final Pattern BLOCK = Pattern.compile("layout\\(std140\\) uniform \\w+ \\{([^}]*)}");
    private static final Pattern MEMBER = Pattern.compile("(?m)^\\s*(\\w+) (\\w+)(?:\\[(\\w+)])?;");
    private static final Map<String, Integer> FLOATS_BY_TYPE =
            Map.of("bool", 1, "float", 1, "vec2", 2, "vec3", 3, "vec4", 4, "mat4", 16);

    /** Where a member lies in the block, in floats. */
    public record Member(String name, int offset, int length) {}

    private final Map<String, FloatBuffer> members = new HashMap<>();
    private final IntBuffer words;
    private final Buffer buffer;

    public UniformBlock(Gpu gpu, List<Member> layout) {
        Member last = layout.get(layout.size() - 1);
        ByteBuffer bytes = BufferUtils.createByteBuffer(Float.BYTES * roundUp(last.offset() + last.length(), 4));
        layout.forEach(each -> members.put(each.name(), bytes.asFloatBuffer().slice(each.offset(), each.length())));
        words = bytes.asIntBuffer();
        buffer = new Buffer(gpu, GL_UNIFORM_BUFFER);
    }

    /**
     * Lays out the block in a shader by the std140 rules (OpenGL 3.3, section 2.11.4). It needs no context. An array
     * must be of vec4, with a define for its length.
     */
    public static List<Member> layoutOf(ShaderSource source) {
        List<Member> layout = new ArrayList<>();
        Matcher block = BLOCK.matcher(source.text());
        int offset = 0;
        for (Matcher member = MEMBER.matcher(block.find() ? block.group(1) : ""); member.find(); ) {
            Integer floats = FLOATS_BY_TYPE.get(member.group(1));
            if (floats == null || (member.group(3) != null && floats != 4)) {
                throw new GlException(
                        "A uniform block cannot hold " + member.group().strip());
            }
            offset = roundUp(offset, floats > 2 ? 4 : floats);
            int length = floats * (member.group(3) == null ? 1 : source.definedInteger(member.group(3)));
            layout.add(new Member(member.group(2), offset, length));
            offset += length;
        }
        return layout;
    }

    private static int roundUp(int value, int step) {
        return (value + step - 1) / step * step;
    }

    /**
     * Returns a member's floats, ready to be written. A bool is true if it is not 0.
     *
     * @throws IllegalArgumentException if the block has no such member
     */
    public FloatBuffer member(String name) {
        FloatBuffer member = members.get(name);
        if (member == null) {
            throw new IllegalArgumentException("the uniform block has no member named " + name);
        }
        return member.clear();
    }

    /** Sends all members to the GPU, for the draw calls that follow. */
    public void upload() {
        buffer.stream(words);
        buffer.bindAt(BINDING);
    }

    @Override
    public void close() {
        buffer.close();
    }
}
