package flywood;

import flywood.internal.io.FileKind;
import flywood.internal.io.model.Companions;
import flywood.io.BadFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The files that were given, without their companions, grouped by kind. */
record SceneFiles(List<Path> all) {
    static SceneFiles of(List<Path> given) {
        Set<Path> seen = new HashSet<>();
        for (Path file : given) {
            if (!seen.add(file.toAbsolutePath().normalize())) {
                throw new BadFileException(file, "this file is given twice");
            }
        }
        return new SceneFiles(Companions.removeFrom(given));
    }

    List<Path> forests() {
        return only(FileKind.FOREST);
    }

    Optional<Path> terrain() {
        List<Path> terrains = only(FileKind.TERRAIN);
        if (terrains.size() > 1) {
            throw new BadFileException(
                    terrains.get(1), "a scene has one terrain, and " + terrains.get(0) + " is one too");
        }
        return terrains.stream().findFirst();
    }

    List<Path> lists() {
        return only(FileKind.TREES);
    }

    List<Path> models() {
        return only(FileKind.MODEL, FileKind.RECIPE);
    }

    private List<Path> only(FileKind... kinds) {
        return all.stream()
                .filter(file -> List.of(kinds).contains(FileKind.of(file)))
                .toList();
    }
}
