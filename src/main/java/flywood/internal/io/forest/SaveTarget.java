package flywood.internal.io.forest;

import flywood.internal.io.FileKind;
import flywood.internal.io.OutputFiles;
import flywood.internal.io.trees.TreeCsv;
import flywood.internal.world.Snapshot;
import flywood.io.BadFileException;
import flywood.world.Camera;
import java.nio.file.Path;
import java.util.Collection;

/** Checks and writes the files that a world may be saved to: .forest for the whole world, or .csv for its trees. */
public final class SaveTarget {
    private SaveTarget() {}

    /**
     * Throws now if saving would fail or do harm.
     *
     * @param sources the files that the world came from; only a .forest among them may be overwritten, and only by a
     *     .forest
     */
    public static void check(Path file, Collection<Path> sources) {
        if (!isForest(file) && !FileKind.extension(file).equals("csv")) {
            throw new BadFileException(
                    file, "the name must end in .forest, for the whole world, or .csv, for its trees");
        }
        OutputFiles.requireNotInput(
                file,
                sources.stream()
                        .filter(source -> !(isForest(source) && isForest(file)))
                        .toList());
        OutputFiles.checkWritable(file);
    }

    /** Returns whether a file is the .forest among the sources, under any name or through any link. */
    public static boolean isOpened(Path file, Collection<Path> sources) {
        return isForest(file)
                && OutputFiles.isAmong(
                        file, sources.stream().filter(SaveTarget::isForest).toList());
    }

    public static boolean isForest(Path file) {
        return FileKind.extension(file).equals(ForestFile.EXTENSION);
    }

    /** Checks the target, and then writes it. */
    public static void write(Snapshot snapshot, Camera camera, Path file, Collection<Path> sources) {
        check(file, sources);
        if (isForest(file)) {
            ForestFile.write(snapshot, camera, file);
        } else {
            TreeCsv.write(snapshot.world(), file);
        }
    }
}
