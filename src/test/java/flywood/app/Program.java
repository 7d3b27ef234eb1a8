package flywood.app;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Flywood in a process of its own, with no display unless the test gives it one. */
final class Program {
    private Program() {}

    /** It runs in {@code folder}, keeps its keys and autosaves there, and prints to out.txt and err.txt. */
    static ProcessBuilder in(Path folder, List<String> javaOptions, String arguments) {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", classPath, "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of("--add-exports", "java.base/jdk.internal.misc=ALL-UNNAMED"));
        command.addAll(javaOptions);
        command.add(Main.class.getName());
        command.addAll(List.of(arguments.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of(
                        "DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "FLYWOOD_TRACE"));
        for (String home : List.of("XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA")) {
            builder.environment().put(home, folder.toAbsolutePath().toString());
        }
        return builder;
    }
}
