package flywood.app.film;

import flywood.internal.io.FileKind;
import java.nio.file.Path;

/** Receives the frames of a script. Closing one before it is finished leaves no broken file. */
public interface FrameSink extends AutoCloseable {
    void add(int frame, Picture picture);

    /**
     * Returns the path for the still with this name. It never collides with a frame, or with an existing file of the
     * still's bare name.
     */
    Path still(String name);

    /** Waits until everything is written. */
    default void finish() {}

    @Override
    default void close() {}

    /** Returns a still's path beside the output. For tour.mp4 it is tour-NAME. */
    static Path beside(Path output, String name) {
        return output.resolveSibling(FileKind.stem(output) + "-" + name);
    }

    /** Keeps one frame as a picture. */
    record Single(Path file) implements FrameSink {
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
