package flywood.io;

/** Receives progress reports for long-running work. It is called from any thread, and activities may overlap. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = (activity, shareDone) -> {};

    /**
     * Reports how far an activity has got.
     *
     * @param activity a description to show, such as "reading trees.csv"
     * @param shareDone the fraction that is done, from 0 at the start to 1 at the end
     */
    void report(String activity, double shareDone);
}
