package flywood.gl;

/** Thrown when the driver cannot do what was asked. The message is written for the user. */
public final class GlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes a sentence that names the cause and, if there is one, the remedy. */
    public GlException(String message) {
        super(message);
    }
}
