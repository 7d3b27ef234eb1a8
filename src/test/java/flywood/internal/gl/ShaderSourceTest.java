package flywood.internal.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderSourceTest {
    private static final Map<String, String> FILES = Map.of(
            "main.frag", "#include \"lib/$a.glsl\"\n  #include \"b.glsl\"  \n// #include \"missing\"\nmain",
            "lib/$a.glsl", "a1\r\n#include \"b.glsl\"\r\na3\r\n",
            "b.glsl", "#include \"lib/$a.glsl\"\nb2\n");

    private final ShaderSource source = new ShaderSource("main.frag", List.of("FULL", "TAPS 4"), FILES::get);

    @Test
    void eachFileIsIncludedOnceAfterTheVersionAndTheDefines() {
        assertEquals(
                List.of(
                        "#version 330 core",
                        "#define FULL",
                        "#define TAPS 4",
                        "a1",
                        "b2",
                        "a3",
                        "// #include \"missing\"",
                        "main"),
                source.text().lines().toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0:5(12): error: 0:4 is wrong | b.glsl:2(12): error: 0:4 is wrong",
                "ERROR: 0:6: no such thing    | lib/$a.glsl:3: no such thing",
                "0(8) : error C1008           | main.frag:4 : error C1008",
                "0:9(1): unexpected end       | main.frag:4(1): unexpected end",
                "out of memory                | out of memory"
            })
    void eachDriversLogIsGivenRealFilesAndLines(String log, String explained) {
        assertEquals(explained + "\n" + explained, source.explain(log + "\n" + log + "\n"));
    }
}
