package flywood.internal.world;

/** Thrown when a model is added to a world that already holds the most models it can. */
public final class TooManyModelsException extends IllegalArgumentException {
    /** The most models that a world holds. */
    public static final int LIMIT = TreeRow.MAX_MODELS;

    private static final long serialVersionUID = 1;

    TooManyModelsException() {
        super("a world holds at most " + LIMIT + " tree models");
    }
}
