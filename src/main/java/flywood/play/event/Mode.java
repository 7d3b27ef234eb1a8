package flywood.play.event;

/** The ways in which an actor can move. */
public enum Mode {
    FLYING,
    WALKING,
    BOATING
}
