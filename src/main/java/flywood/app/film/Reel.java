package flywood.app.film;

import flywood.io.FileKind;
import java.nio.file.Path;

/** Where the frames of a script go. Closing one that was not finished leaves no broken file. */
public interface Reel extends AutoCloseable {
    void add(int frame, Picture picture);

    /** Where the still of this name goes. It can be neither a frame nor a file that merely has the still's name. */
    Path still(String name);

    /** Waits until all is written. */
    default void finish() {}

    @Override
    default void close() {}

    /** The stills of tour.mp4 are tour-NAME, beside it. */
    static Path beside(Path output, String name) {
        return output.resolveSibling(FileKind.stem(output) + "-" + name);
    }

    /** Keeps one frame as a picture. */
    record Single(Path file) implements Reel {
        @Override
        public void add(int frame, Picture picture) {
            picture.write(file);
        }

        @Override
        public Path still(String name) {
            return beside(file, name);
        }
    }
}
