package flywood.internal.world;

/**
 * The superclass of an API type that keeps state which only Flywood's own code may reach. A subclass inherits no member
 * from it, so users see nothing of that state. Each class of state has a static method {@code of} that returns it, such
 * as {@link WorldState#of}.
 */
public abstract class Facade<S> {
    private final S state;

    protected Facade(S state) {
        this.state = state;
    }

    static <S> S stateOf(Facade<S> facade) {
        return facade.state;
    }
}
