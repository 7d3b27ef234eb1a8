package flywood.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.GlException;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4fc;

/** A linked vertex and fragment shader. Setters act on the program in use, and throw if neither shader declares the uniform. */
public final class Program implements GlObject {
    private final int name = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final float[] matrix = new float[16];

    public Program(ShaderSource vertex, ShaderSource fragment) {
        attach(GL_VERTEX_SHADER, vertex);
        attach(GL_FRAGMENT_SHADER, fragment);
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw failure(
                    "The shaders do not link: " + glGetProgramInfoLog(name).strip());
        }
        // A uniform that the compiler has dropped gets the location -1, which GL ignores.
        locations.replaceAll((uniform, unused) -> glGetUniformLocation(name, uniform));
    }

    private void attach(int stage, ShaderSource source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source.text());
        glCompileShader(shader);
        glAttachShader(name, shader);
        glDeleteShader(shader); // GL keeps the shader until the program is deleted.
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw failure(source.explain(glGetShaderInfoLog(shader)));
        }
        source.uniformNames().forEach(uniform -> locations.put(uniform, -1));
    }

    private GlException failure(String message) {
        close();
        return new GlException(message);
    }

    public void use() {
        glUseProgram(name);
    }

    public void setInt(String uniform, int value) {
        glUniform1i(location(uniform), value);
    }

    public void set(String uniform, float value) {
        glUniform1f(location(uniform), value);
    }

    public void set(String uniform, float x, float y) {
        glUniform2f(location(uniform), x, y);
    }

    public void set(String uniform, float x, float y, float z, float w) {
        glUniform4f(location(uniform), x, y, z, w);
    }

    public void set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
    }

    public boolean declares(String uniform) {
        return locations.containsKey(uniform);
    }

    private int location(String uniform) {
        Integer location = locations.get(uniform);
        if (location == null) {
            throw new IllegalArgumentException("the program has no uniform named " + uniform);
        }
        return location;
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
