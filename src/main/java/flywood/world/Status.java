package flywood.world;

import java.util.Locale;

/** What state a stem is in. A world keeps no field for it: a tree's model, lean and stump tell. */
public enum Status {
    LIVE,
    /** Dead and standing: a snag. */
    DEAD,
    FALLEN,
    STUMP,
    /** Dead, with nothing left to draw. Only a tree list has such stems. */
    GONE,
    /** Not yet recruited, or not found: neither drawn nor known to be dead. Only a tree list has such stems. */
    UNSEEN;

    /** The species of the models of dead wood. A log's model lies down of itself, and a snag's when it leans. */
    public static final String SNAG_SPECIES = "snag";

    public static final String LOG_SPECIES = "log";
    public static final String STUMP_SPECIES = "stump";

    private static final float FALLEN_DEGREES = 60;

    /** The status of an upright tree that has this species of model. */
    public static Status of(String species) {
        return switch (species) {
            case SNAG_SPECIES -> DEAD;
            case LOG_SPECIES -> FALLEN;
            case STUMP_SPECIES -> STUMP;
            default -> LIVE;
        };
    }

    public static Status of(Tree tree) {
        Status upright = tree.isFelled() ? STUMP : of(tree.model().species());
        return upright == DEAD && tree.leanDegrees() > FALLEN_DEGREES ? FALLEN : upright;
    }

    /** The area of a stem's cut at breast height. A stand's basal area adds these up for its {@link #LIVE} stems. */
    public static double basalAreaSquareMeters(double dbhMeters) {
        return Math.PI / 4 * dbhMeters * dbhMeters;
    }

    public boolean isDead() {
        return this != LIVE && this != UNSEEN;
    }

    public boolean isDrawn() {
        return this != GONE && this != UNSEEN;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
