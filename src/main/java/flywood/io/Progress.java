package flywood.io;

/** Hears how long work is going. It is called from any thread, and activities may overlap. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = (activity, shareDone) -> {};

    /**
     * Says how far an activity has come.
     *
     * @param activity for people, such as "reading trees.csv"
     * @param shareDone from 0, reported at the start, to 1, reported at the end
     */
    void report(String activity, double shareDone);
}
