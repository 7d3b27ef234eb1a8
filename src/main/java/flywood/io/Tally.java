package flywood.io;

import java.util.Locale;

/** Counts the rows that a note is about, and remembers where the first one is. */
public final class Tally {
    private int count;
    private long firstLine;

    public void add(long line) {
        firstLine = count++ == 0 ? line : firstLine;
    }

    public int count() {
        return count;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d (%s line %d)", count, count == 1 ? "on" : "the first on", firstLine);
    }
}
