package flywood.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What an input file is, by its extension. */
public enum FileKind {
    TERRAIN("a terrain", "asc"),
    TREES("a tree list", "csv", "tsv", "txt"),
    MODEL("a model", "glb", "gltf", "obj"),
    RECIPE("a species recipe", "toml");

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    FileKind(String description, String... extensions) {
        this.description = description;
        this.extensions = List.of(extensions);
    }

    /** Refuses a file that is not there or is of no known kind. */
    public static FileKind of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadFileException(
                    file, Files.exists(file) ? "this is a folder or a device, not a file" : "there is no such file");
        }
        for (FileKind kind : values()) {
            if (kind.extensions.contains(extension(file))) {
                return kind;
            }
        }
        String known = Arrays.stream(values())
                .map(kind -> kind.description + " (." + String.join(", .", kind.extensions) + ")")
                .collect(Collectors.joining(", "));
        throw new BadFileException(file, "this kind of file cannot be opened; give one of: " + known);
    }

    /** In lower case, without the dot; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(Math.min(name.length(), stem(file).length() + 1)).toLowerCase(Locale.ROOT);
    }

    /** The file's name without its extension. */
    public static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
