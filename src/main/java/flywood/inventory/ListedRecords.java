package flywood.inventory;

import flywood.io.trees.TreeList;
import flywood.world.Records;
import flywood.world.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The imported columns of a list, with each tree's species, and which of its sizes were not measured, in front. */
final class ListedRecords {
    private static final String ESTIMATED = "estimated";
    /** By the bits of {@link #missingSizes}. */
    private static final List<String> SIZES =
            List.of("", "height", "dbh", "height dbh", "crown", "height crown", "dbh crown", "height dbh crown");

    private ListedRecords() {}

    static Records of(TreeList list, ListedSpecies choices) {
        boolean named = !list.species().isEmpty();
        List<String> headings = new ArrayList<>(named ? List.of(Records.SPECIES, Records.DRAWN_AS) : List.of());
        if (IntStream.range(0, list.size()).anyMatch(row -> missingSizes(list, row) != 0)) {
            headings.add(ESTIMATED);
        }
        // Few rows differ in these fields, so each kind is encoded once.
        int[] kinds = new int[list.size()];
        byte[][] encoded = new byte[(list.species().size() + 1) * 2 * SIZES.size()][];
        for (int row = 0; row < kinds.length; row++) {
            int species = list.species(row);
            boolean live = list.status(row) == Status.LIVE;
            int sizes = missingSizes(list, row);
            kinds[row] = ((species + 1) * 2 + (live ? 1 : 0)) * SIZES.size() + sizes;
            if (encoded[kinds[row]] == null) {
                String name = species < 0 ? "" : list.species().get(species);
                List<String> fields = List.of(name, live ? choices.drawnAs(row) : "", SIZES.get(sizes));
                encoded[kinds[row]] = Records.encode(fields.subList(named ? 0 : 2, (named ? 0 : 2) + headings.size()));
            }
        }
        return list.records(headings, row -> encoded[kinds[row]]);
    }

    private static int missingSizes(TreeList list, int row) {
        if (!list.status(row).isDrawn()) {
            return 0;
        }
        return (list.heightMeters(row) > 0 ? 0 : 1)
                | (list.dbhMeters(row) > 0 ? 0 : 2)
                | (list.crownWidthMeters(row) > 0 ? 0 : 4);
    }
}
