package flywood.app;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * On macOS, GLFW works only on a process's first thread, and Java runs there only with an option that a jar's manifest
 * cannot give. So the program starts itself again with that option.
 *
 * @param properties the system properties
 */
record Relaunch(Properties properties, Map<String, String> environment, long processId) {
    private static final String FIRST_THREAD = "-XstartOnFirstThread";
    private static final String RELAUNCHED = "flywood.relaunched";

    static Relaunch ofThisProcess() {
        return new Relaunch(
                System.getProperties(), System.getenv(), ProcessHandle.current().pid());
    }

    boolean isNeeded() {
        // Java's launcher does not report the option, but sets this variable instead.
        return properties.getProperty("os.name", "").startsWith("Mac")
                && !environment.containsKey("JAVA_STARTED_ON_FIRST_THREAD_" + processId)
                && !properties.containsKey(RELAUNCHED);
    }

    /** Runs the program to its end, on this process's streams, and returns its exit status. */
    int run(List<String> arguments) throws IOException, InterruptedException {
        Process child = command(ManagementFactory.getRuntimeMXBean().getInputArguments(), arguments)
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }

    ProcessBuilder command(List<String> javaOptions, List<String> arguments) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(properties.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of(FIRST_THREAD, "-D" + RELAUNCHED + "=true"));
        words.addAll(javaOptions);
        String classPath = properties.getProperty("java.class.path");
        // Only -jar reads the manifest, which silences the warnings about native access.
        boolean oneJar = !classPath.contains(File.pathSeparator) && !new File(classPath).isDirectory();
        words.addAll(oneJar ? List.of("-jar", classPath) : List.of("-cp", classPath, Main.class.getName()));
        words.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(words);
        // The contents of these variables are already among the options.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
