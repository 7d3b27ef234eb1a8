package flywood.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** A file that cannot be read or written. The message is one sentence for the user: the file, the place, the cause. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public sealed class BadFileException extends RuntimeException permits UnclearListException {
    private static final long serialVersionUID = 1;
    private static final int MAX_QUOTED_CHARS = 120;

    /** The message is "file: problem". */
    public BadFileException(Object file, String problem) {
        super(file + ": " + problem);
    }

    /** The message is "file, line N: problem". Lines count from 1. */
    public BadFileException(Object file, long line, String problem) {
        super(file + ", line " + line + ": " + problem);
    }

    /** The message is "file: problem". It leaves out the cause, which is for a stack trace. */
    public BadFileException(Object file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }

    /** Puts a failure to read into a user's words, such as "there is no such file". */
    public static BadFileException unreadable(Object file, IOException cause) {
        return new BadFileException(file, "it cannot be read (" + reason(cause) + ")", cause);
    }

    /** Puts a failure to write into a user's words, such as "permission denied". */
    public static BadFileException unwritable(Object file, IOException cause) {
        return new BadFileException(file, "it cannot be written (" + reason(cause) + ")", cause);
    }

    static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(cause instanceof FileSystemException named ? named.getReason() : cause.getMessage());
    }

    /**
     * Text from a file, made short and safe to print in a message.
     *
     * @hidden
     */
    public static String quote(String text) {
        String shown = text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }
}
