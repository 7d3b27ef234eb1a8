package flywood.app.window.errands;

import flywood.app.save.Saver;
import flywood.io.FileKind;
import flywood.play.Game;
import java.nio.file.Path;
import java.util.List;

/**
 * The forest that is open, as far as files are concerned.
 *
 * @param files what it was opened from
 * @param notes what was assumed in reading them
 */
public record Document(Game game, Saver saver, List<Path> files, List<String> notes) {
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
