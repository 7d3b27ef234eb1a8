package flywood.internal.edit;

/**
 * A species name as edits accept it. A bare name, such as "fir", is a model's species. A name such as "listed:fir" is
 * the species that a tree is exported with, which is its tree list's if it has one, and otherwise its model's.
 */
public record SpeciesName(String name, boolean listed) {
    private static final String LISTED = "listed:";

    /** Reads what {@link #toString} writes, in any letter case. */
    public static SpeciesName parse(String text) {
        String name = text.strip();
        boolean listed = name.regionMatches(true, 0, LISTED, 0, LISTED.length());
        return new SpeciesName(listed ? name.substring(LISTED.length()).strip() : name, listed);
    }

    @Override
    public String toString() {
        return listed ? LISTED + name : name;
    }
}
