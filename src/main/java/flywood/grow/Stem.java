package flywood.grow;

/**
 * A place where something would grow if the forest reached it.
 *
 * @param niche an index into {@link Niche#ALL}
 * @param cover the {@link Site#cover} at the stem itself
 * @param claim the cover with the stem's own luck added, which softens edges and leaves trees and scrub in clearings
 * @param canopy whether it has room to grow to full size; otherwise it stands in a gap between such trees
 * @param seed decides the rest of it, whichever other stems are kept
 */
record Stem(
        double x,
        double y,
        Site site,
        int niche,
        float cover,
        float claim,
        boolean canopy,
        Setting setting,
        long seed) {
    enum Setting {
        OPEN,
        /** In a clearing, this is a clump of scrub. */
        THICKET,
        /** An edge of the forest, however dense that is. */
        WATERSIDE
    }
}
