package flywood.internal.world;

import flywood.world.Tree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The species that a world's tree lists name. Names that differ only in letter case are one species. */
public final class SpeciesIndex {
    /**
     * One species of the lists.
     *
     * @param record a row that names it, for {@link Tree#withSpeciesRecord}
     * @param drawnAs the species of the models of its living trees; empty if it has none
     */
    public record Entry(String name, int record, List<String> drawnAs) {}

    private static final class Tally {
        Entry entry;
        int rows;

        Tally(Entry entry) {
            this.entry = entry;
        }
    }

    private final Map<String, Tally> byName = new HashMap<>();

    /** Builds the index by reading every row of the tables. */
    SpeciesIndex(Tables tables) {
        int first = 0;
        for (Records table : tables.all()) {
            add(table, first);
            first += table.size();
        }
    }

    private void add(Records table, int firstRecord) {
        int names = table.columns().indexOf(Records.SPECIES);
        int models = table.columns().indexOf(Records.DRAWN_AS);
        for (int row = 0; names >= 0 && row < table.size(); row++) {
            String name = table.field(row, names);
            Tally tally = byName.get(key(name));
            if (tally == null) {
                tally = new Tally(new Entry(name, firstRecord + row, List.of()));
                byName.put(key(name), tally);
            }
            if (tally.entry.drawnAs.isEmpty() && models >= 0) {
                List<String> living = Stream.of(table.field(row, models).split(Records.BETWEEN_SPECIES, -1))
                        .filter(model -> !model.isEmpty() && Status.of(model) == Status.LIVE)
                        .toList();
                tally.entry = new Entry(name, firstRecord + row, living);
            }
            tally.rows++;
        }
    }

    /** Finds a species by name, ignoring letter case. */
    public Optional<Entry> find(String name) {
        return Optional.ofNullable(byName.get(key(name))).map(tally -> tally.entry);
    }

    /** Returns the species that have living trees, those with the most rows first. */
    public List<Entry> living() {
        return byName.values().stream()
                .filter(tally -> !tally.entry.name.isBlank() && !tally.entry.drawnAs.isEmpty())
                .sorted(Comparator.comparingInt((Tally tally) -> -tally.rows).thenComparing(tally -> tally.entry.name))
                .map(tally -> tally.entry)
                .toList();
    }

    private static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
