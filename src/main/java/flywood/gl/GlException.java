package flywood.gl;

/** The driver cannot do what was asked. The message is written for the user. */
public final class GlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GlException(String message) {
        super(message);
    }
}
