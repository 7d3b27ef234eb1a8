package flywood.io;

/** A file that cannot be read or written. The message is one sentence for the user: the file, the place, the cause. */
public final class BadFileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadFileException(Object file, String problem) {
        super(file + ": " + problem);
    }

    public BadFileException(Object file, long line, String problem) {
        super(file + ", line " + line + ": " + problem);
    }

    public BadFileException(Object file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }
}
