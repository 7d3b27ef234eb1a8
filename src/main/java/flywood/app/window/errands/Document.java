package flywood.app.window.errands;

import flywood.app.save.Saver;
import flywood.play.Game;
import java.nio.file.Path;
import java.util.List;

/**
 * The forest that is open, as far as files are concerned.
 *
 * @param files what it was opened from
 * @param notes what was assumed in reading them
 */
public record Document(Game game, Saver saver, List<Path> files, List<String> notes) {}
