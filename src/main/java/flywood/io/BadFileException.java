package flywood.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * Thrown when a file cannot be read or written. The message is one sentence for the user that gives the file, the place
 * in it and the cause.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public sealed class BadFileException extends RuntimeException permits UnclearListException {
    private static final long serialVersionUID = 1;
    private static final int MAX_QUOTED_CHARS = 120;

    /** Creates an exception whose message is "file: problem". */
    public BadFileException(Object file, String problem) {
        super(file + ": " + problem);
    }

    /** Creates an exception whose message is "file, line N: problem". Lines count from 1. */
    public BadFileException(Object file, long line, String problem) {
        super(file + ", line " + line + ": " + problem);
    }

    /** Creates an exception whose message is "file: problem". The cause appears only in the stack trace. */
    public BadFileException(Object file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }

    /** Returns an exception that describes a failure to read in plain words, such as "there is no such file". */
    public static BadFileException unreadable(Object file, IOException cause) {
        return new BadFileException(file, "it cannot be read (" + reason(cause) + ")", cause);
    }

    /** Returns an exception that describes a failure to write in plain words, such as "permission denied". */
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
     * Quotes text from a file for a message, shortened and with unprintable characters replaced.
     *
     * @hidden
     */
    public static String quote(String text) {
        String shown = text.length() > MAX_QUOTED_CHARS ? text.substring(0, MAX_QUOTED_CHARS) + "..." : text;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }
}
