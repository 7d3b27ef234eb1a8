package flywood.internal.world;

import flywood.world.Tree;
import flywood.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The imported tables of a world. A {@link Tree#recordNumber()} counts rows through all of them, in order. */
public final class Tables {
    private final List<Records> all = new ArrayList<>();
    private @Nullable SpeciesIndex species;

    Tables() {}

    public static Tables of(World world) {
        return WorldState.of(world).tables;
    }

    /** Adds a table, and returns the record number of its first row. */
    public int add(Records table) {
        int first = all.stream().mapToInt(Records::size).sum();
        all.add(table);
        species = null;
        return first;
    }

    public List<Records> all() {
        return List.copyOf(all);
    }

    /** Returns the species that the tables name. The first call after a table is added reads every row. */
    public SpeciesIndex species() {
        if (species == null) {
            species = new SpeciesIndex(this);
        }
        return species;
    }

    /**
     * Returns a tree's species as its table gave it. If no table names one, or an edit has since changed the species,
     * it returns the species of the tree's model.
     */
    public String speciesOf(Tree tree) {
        String drawnAs = tree.model().species();
        String first = field(tree.speciesRecord(), Records.DRAWN_AS, "");
        boolean changed = Status.of(drawnAs) == Status.LIVE
                && !first.equals(drawnAs)
                && !List.of(first.split(Records.BETWEEN_SPECIES, -1)).contains(drawnAs);
        return changed ? drawnAs : field(tree.speciesRecord(), Records.SPECIES, drawnAs);
    }

    private String field(int recordNumber, String column, String otherwise) {
        int row = recordNumber;
        for (Records table : all) {
            if (row >= 0 && row < table.size() && table.columns().contains(column)) {
                return table.field(row, table.columns().indexOf(column));
            }
            row -= table.size();
        }
        return otherwise;
    }

    /** Returns whether a tree's list gave it as a piece of down wood, which is not counted among the trees. */
    public boolean isDownWood(Tree tree) {
        return Status.of(tree) == Status.FALLEN
                && field(tree.recordNumber(), Records.DRAWN_AS, "").equals(Status.LOG_SPECIES);
    }

    /** Returns a record's fields by column name. The map is empty for {@link Tree#NO_RECORD}. */
    public Map<String, String> columnsOf(int recordNumber) {
        Map<String, String> values = new LinkedHashMap<>();
        int row = recordNumber;
        for (Records table : all) {
            if (row >= 0 && row < table.size()) {
                List<String> fields = table.fields(row);
                for (int i = 0; i < table.columns().size(); i++) {
                    values.put(table.columns().get(i), i < fields.size() ? fields.get(i) : "");
                }
            }
            row -= table.size();
        }
        return values;
    }
}
