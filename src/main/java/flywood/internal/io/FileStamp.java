package flywood.internal.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * A file's size and modification time, for detecting later that another program has written to it.
 *
 * @param text one line, which is empty if there was no such file
 */
public record FileStamp(String text) {
    public static final FileStamp NO_FILE = new FileStamp("");

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(now.size() + " " + now.lastModifiedTime());
        } catch (IOException e) {
            // Whatever makes the file unreadable will also stop a write, and that reports the reason.
            return NO_FILE;
        }
    }

    /**
     * Returns whether the file has changed since this stamp, so that writing to it would destroy something new. A
     * deleted file has nothing to lose.
     */
    public boolean isOutdated(Path file) {
        FileStamp now = of(file);
        return !now.equals(this) && !now.equals(NO_FILE);
    }
}
