package flywood.internal.io.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the files that a model refers to. It returns only ordinary local files, and never a URL, network share or
 * device.
 */
final class ModelFolder {
    private final Path model;
    private final Set<Path> given = new LinkedHashSet<>();

    ModelFolder(Path model) {
        this.model = model;
    }

    /** Returns every file that has been found. */
    List<Path> found() {
        return List.copyOf(given);
    }

    /**
     * Finds a referenced file. Exporters often write paths from the artist's own disk, so the bare name is also tried
     * beside the model.
     */
    Optional<Path> find(String reference) {
        String path = reference.strip().replace('\\', '/').replace("\"", "");
        String unescaped =
                URLDecoder.decode(path.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
        String name = unescaped.substring(unescaped.lastIndexOf('/') + 1);
        Optional<Path> file = Stream.of(path, unescaped, name, "textures/" + name, "../textures/" + name)
                // A leading // or /??/ refers to another computer, both in a URL and in a Windows path.
                .filter(candidate -> !candidate.matches("(?s)(//|/\\?|.*://).*"))
                .flatMap(candidate -> inAnyCase(candidate).stream())
                .filter(Files::isRegularFile)
                .findFirst();
        file.ifPresent(given::add);
        return file;
    }

    /** Finds a path while ignoring letter case, because a model made on Windows may not match the case of its files. */
    private Optional<Path> inAnyCase(String path) {
        try {
            Path exact = model.toAbsolutePath().resolveSibling(path);
            if (Files.exists(exact)) {
                return Optional.of(exact);
            }
            Optional<Path> found = Optional.ofNullable(model.toAbsolutePath().getParent());
            for (String name : path.split("/", -1)) {
                found = found.flatMap(folder -> child(folder, name));
            }
            return found;
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static Optional<Path> child(Path folder, String name) {
        if (name.matches("\\.\\.?")) {
            return Optional.of(folder.resolve(name));
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> String.valueOf(child.getFileName()).equalsIgnoreCase(name))
                    .sorted()
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
