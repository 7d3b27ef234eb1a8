package flywood.internal.gl;

import flywood.gl.GlException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** GLSL 3.30 with its {@code #include "file"} lines expanded, each file once. It needs no context. */
public final class ShaderSource {
    private static final Pattern INCLUDE = Pattern.compile("\\s*#include\\s+\"([^\"]+)\"\\s*");
    /** Matches a line number in a compiler's log: "0:12" from Mesa, AMD, Intel and Apple, or "0(12)" from NVIDIA. */
    private static final Pattern LOG_PLACE = Pattern.compile("(?m)^((?:ERROR|WARNING): )?0[:(](\\d+)\\)?");

    private static final Pattern UNIFORM = Pattern.compile("(?m)^\\s*uniform\\s+\\w+\\s+(\\w+)");

    private final StringBuilder text = new StringBuilder();
    private final List<String> placeOfLine = new ArrayList<>();
    private final List<String> included = new ArrayList<>();

    /**
     * Expands a shader.
     *
     * @param defines what follows {@code #define} on each of the first lines
     * @param files gives the text of a file by its name
     */
    public ShaderSource(String file, List<String> defines, UnaryOperator<String> files) {
        append("#version 330 core", file);
        defines.forEach(define -> append("#define " + define, file));
        expand(file, files);
    }

    private void expand(String file, UnaryOperator<String> files) {
        included.add(file);
        List<String> lines = files.apply(file).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher include = INCLUDE.matcher(lines.get(i));
            if (!include.matches()) {
                append(lines.get(i), file + ":" + (i + 1));
            } else if (!included.contains(include.group(1))) {
                expand(include.group(1), files);
            }
        }
    }

    // Lines are mapped by a table instead of #line, because Mesa drops the source number from most of its messages.
    private void append(String line, String place) {
        text.append(line).append('\n');
        placeOfLine.add(place);
    }

    /** Returns the names of the uniforms that are declared outside any block, whatever {@code #ifdef} they are under. */
    public List<String> uniformNames() {
        return UNIFORM.matcher(text).results().map(match -> match.group(1)).toList();
    }

    int definedInteger(String name) {
        Matcher define = Pattern.compile("#define " + name + " (\\d+)").matcher(text);
        if (!define.find()) {
            throw new GlException(name + " is not defined as a whole number");
        }
        return Integer.parseInt(define.group(1));
    }

    public String text() {
        return text.toString();
    }

    /** Rewrites a compiler's log with real files and lines in place of its line numbers. */
    String explain(String log) {
        return LOG_PLACE.matcher(log.strip()).replaceAll(place -> {
            int line = Math.max(1, Math.min(Integer.parseInt(place.group(2)), placeOfLine.size()));
            return Matcher.quoteReplacement(placeOfLine.get(line - 1));
        });
    }
}
