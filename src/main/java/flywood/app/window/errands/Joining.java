package flywood.app.window.errands;

import flywood.io.FileKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How newly given files combine with those that are open. Trees and models join a terrain, and a terrain goes under
 * lists that had none; a second terrain or a saved world starts afresh.
 *
 * @param added all that go together
 * @param replaced the same without the open files of the kinds given. Where the two differ, only the user can choose.
 */
record Joining(List<Path> added, List<Path> replaced) {
    /** @throws flywood.io.BadFileException if a given file is missing or of no known kind */
    static Joining of(List<Path> open, List<Path> given) {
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
            return new Joining(given, given);
        }
        return new Joining(
                Stream.concat(others.stream(), given.stream()).toList(),
                Stream.concat(others.stream().filter(file -> !kinds.contains(FileKind.of(file))), given.stream())
                        .toList());
    }

    static Path place(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
