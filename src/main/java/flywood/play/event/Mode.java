package flywood.play.event;

/** How an actor gets about. */
public enum Mode {
    FLYING,
    WALKING,
    BOATING
}
