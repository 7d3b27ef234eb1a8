package flywood.app;

/** This machine cannot give an OpenGL 3.3 context. The message is one sentence for the user. */
public final class NoContextException extends RuntimeException {
    private static final long serialVersionUID = 1;

    NoContextException(String cause) {
        super("OpenGL 3.3 is not available: " + cause);
    }
}
