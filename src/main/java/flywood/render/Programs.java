package flywood.render;

import flywood.gl.GlException;
import flywood.gl.GlObject;
import flywood.gl.Program;
import flywood.io.Resources;
import flywood.render.DrawSettings.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Compiles each {@link Shader} when it, or its look, is first used. */
final class Programs implements GlObject {
    private static final List<Shader> SHADERS = List.of(Shader.values());

    private final List<String> worldDefines;
    private Map<Shader, Program> programs = new EnumMap<>(Shader.class);
    private UnaryOperator<String> files = Programs::builtIn;

    /** @param worldDefines what is defined for every fragment shader */
    Programs(List<String> worldDefines) {
        this.worldDefines = worldDefines;
    }

    static String builtIn(String file) {
        return Resources.text("shaders/" + file);
    }

    /** Compiles what a look may come to need, so that no later frame waits for the first river or the first near trunk. */
    void compileFor(Look look) {
        for (int i = 0; i < SHADERS.size(); i++) {
            if (SHADERS.get(i).isPartOf(look) && !programs.containsKey(SHADERS.get(i))) {
                use(SHADERS.get(i));
            }
        }
    }

    Program use(Shader shader) {
        Program program = programs.get(shader);
        if (program == null) {
            program = compile(shader, files);
            programs.put(shader, program);
        }
        program.use();
        return program;
    }

    /** Changes over to the files in a folder if every shader there compiles; otherwise gives the first error. */
    Optional<String> reload(Path folder) {
        Map<String, String> texts = new HashMap<>();
        UnaryOperator<String> saved = file -> texts.computeIfAbsent(file, name -> read(folder.resolve(name)));
        Map<Shader, Program> fresh = new EnumMap<>(Shader.class);
        try {
            for (Shader shader : SHADERS) {
                fresh.put(shader, compile(shader, saved));
            }
        } catch (GlException e) {
            fresh.values().forEach(Program::close);
            return Optional.of(String.valueOf(e.getMessage()));
        }
        close();
        programs = fresh;
        files = saved;
        return Optional.empty();
    }

    /** The whole text of a shader, for keying what it makes. */
    String text(Shader shader) {
        return shader.vertexSource(files).text()
                + shader.fragmentSource(List.of(), files).text();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new GlException(file + " cannot be read");
        }
    }

    private Program compile(Shader shader, UnaryOperator<String> files) {
        Program program = new Program(shader.vertexSource(files), shader.fragmentSource(worldDefines, files));
        program.use();
        for (Sampler sampler : Sampler.values()) {
            program.setInt(sampler.uniform, sampler.unit);
        }
        return program;
    }

    @Override
    public void close() {
        programs.values().forEach(Program::close);
        programs.clear();
    }
}
