package flywood.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import flywood.io.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The kinds of input file, which are recognised by extension. */
public enum FileKind {
    TERRAIN("a terrain", "tif", "tiff", "asc", "hgt", "png"),
    TREES("a tree list", "csv", "tsv", "txt", "geojson", "json", "geojsonl", "svs", "trl"),
    MODEL("a model", "glb", "gltf", "obj"),
    RECIPE("a species recipe", "toml"),
    FOREST("a saved world", "forest");

    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    FileKind(String description, String... extensions) {
        this.description = description;
        this.extensions = List.of(extensions);
    }

    /** Returns a file's kind. It throws if the file is missing or of no known kind. */
    public static FileKind of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadFileException(
                    file, Files.exists(file) ? "this is a folder or a device, not a file" : "there is no such file");
        }
        if (extension(file).equals("txt") && startsLikeGrid(file)) {
            return TERRAIN;
        }
        for (FileKind kind : values()) {
            if (kind.extensions.contains(extension(file))) {
                return kind;
            }
        }
        String known = Arrays.stream(values())
                .map(kind -> kind.description + " (." + String.join(", .", kind.extensions) + ")")
                .collect(Collectors.joining(", "));
        String advice = switch (extension(file)) {
            case "zip", "gz", "7z" -> "; unpack it first";
            case "img", "adf", "bil", "flt", "dem", "dt1", "dt2", "nc", "vrt", "jp2", "xyz" ->
                "; GDAL converts it: gdal_translate IN OUT.tif";
            case "fbx", "blend", "dae" -> "; export it as glTF";
            default -> "";
        };
        throw new BadFileException(file, "this kind of file cannot be opened; give one of: " + known + advice);
    }

    /** Returns whether a file starts like an ASCII grid. ArcGIS gives those the extension .txt by default. */
    private static boolean startsLikeGrid(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Whitespace.normalize(new String(in.readNBytes(64), UTF_8)).matches("(?is)\\W*n(cols|rows)\\s+\\d.*");
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }

    /** Returns the extension in lower case and without the dot, or an empty string if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(Math.min(name.length(), stem(file).length() + 1)).toLowerCase(Locale.ROOT);
    }

    /** Returns the file's name without its extension. */
    public static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
