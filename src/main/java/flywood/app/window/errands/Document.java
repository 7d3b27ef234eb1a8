package flywood.app.window.errands;

import flywood.app.save.Saver;
import flywood.io.BadFileException;
import flywood.io.FileKind;
import flywood.play.Game;
import java.nio.file.Path;
import java.util.List;

/**
 * The forest that is open, as far as files are concerned.
 *
 * @param files what it was opened from
 * @param notes what was assumed in reading them
 * @param answers the options that say on a command line what was answered in the window; empty if nothing was
 */
public record Document(Game game, Saver saver, List<Path> files, List<String> notes, String answers) {
    /** Those of its files that are tree lists, and are still there. */
    public List<Path> lists() {
        return files.stream().filter(Document::isList).toList();
    }

    private static boolean isList(Path file) {
        try {
            return FileKind.of(file) == FileKind.TREES;
        } catch (BadFileException e) {
            // It has gone, or it is a companion such as a .prj.
            return false;
        }
    }

    Path folder() {
        return origin().resolveSibling("");
    }

    /** A file beside this one, with another ending. */
    Path suggestion(String ending) {
        return origin().resolveSibling(FileKind.stem(origin()) + ending);
    }

    private Path origin() {
        return saver.file()
                .or(() -> files.stream().findFirst())
                .orElse(Path.of("forest"))
                .toAbsolutePath();
    }
}
