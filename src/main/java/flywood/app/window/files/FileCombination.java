package flywood.app.window.files;

import flywood.internal.io.FileKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How newly given files combine with the open ones. Trees and models are added to a terrain, and a terrain is added to
 * lists that had none. A second terrain or a saved world replaces everything.
 *
 * @param added all the files that can be opened together
 * @param replaced the same without the open files of the kinds given. If the two differ, the user must choose.
 */
record FileCombination(List<Path> added, List<Path> replaced) {
    /**
     * Combines the open files with the given ones.
     *
     * @throws flywood.io.BadFileException if a given file is missing or of no known kind
     */
    static FileCombination of(List<Path> open, List<Path> given) {
        Set<FileKind> kinds = EnumSet.noneOf(FileKind.class);
        given.forEach(file -> kinds.add(FileKind.of(file)));
        List<Path> others = open.stream()
                .filter(Files::isRegularFile)
                .filter(file -> given.stream().noneMatch(again -> place(again).equals(place(file))))
                .toList();
        boolean afresh = kinds.contains(FileKind.FOREST)
                || others.stream()
                        .map(FileKind::of)
                        .anyMatch(
                                kind -> kind == FileKind.FOREST || (kind == FileKind.TERRAIN && kinds.contains(kind)));
        if (afresh) {
            return new FileCombination(given, given);
        }
        return new FileCombination(
                Stream.concat(others.stream(), given.stream()).toList(),
                Stream.concat(others.stream().filter(file -> !kinds.contains(FileKind.of(file))), given.stream())
                        .toList());
    }

    static Path place(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
