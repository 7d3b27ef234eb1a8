package flywood.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** A linked vertex and fragment shader. Setters act on the program in use, and ignore uniforms that it lacks. */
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
    }

    private void attach(int stage, ShaderSource source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source.text());
        glCompileShader(shader);
        glAttachShader(name, shader);
        glDeleteShader(shader); // It lives on until the program is deleted.
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw failure(source.explain(glGetShaderInfoLog(shader)));
        }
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

    public void set(String uniform, float x, float y, float z) {
        glUniform3f(location(uniform), x, y, z);
    }

    public void set(String uniform, float x, float y, float z, float w) {
        glUniform4f(location(uniform), x, y, z, w);
    }

    public void set(String uniform, Vector3fc value) {
        set(uniform, value.x(), value.y(), value.z());
    }

    public void set(String uniform, Matrix4fc value) {
        glUniformMatrix4fv(location(uniform), false, value.get(matrix));
    }

    /** Sets an array of vec4. */
    public void set(String uniform, float[] vectors) {
        glUniform4fv(location(uniform), vectors);
    }

    private int location(String uniform) {
        Integer location = locations.get(uniform);
        if (location == null) {
            location = glGetUniformLocation(name, uniform);
            locations.put(uniform, location);
        }
        return location;
    }

    @Override
    public void close() {
        glDeleteProgram(name);
    }
}
