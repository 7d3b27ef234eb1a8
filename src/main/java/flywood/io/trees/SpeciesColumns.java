package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.world.Records;
import flywood.world.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each row's species: of all the names and codes that its columns give, the first that is known best. */
final class SpeciesColumns {
    private static final int MAX_SPECIES = 10_000;
    private static final int LONGEST_NAME = 200;

    private final Table table;
    private final SpeciesTable known;
    private final List<Layout.Field> fields;
    private final boolean hasGenus;
    private final Names names = new Names();
    private final Labels labels;
    private boolean firstIsVerbatim = true;

    SpeciesColumns(Table table, Layout layout, SpeciesTable known) {
        this.table = table;
        this.known = known;
        // A saved list's first column is each tree's species now, and the others are as they were imported.
        fields = new ArrayList<>(layout.all(Column.SPECIES).stream()
                .limit(layout.isSaved() ? 1 : Integer.MAX_VALUE)
                .toList());
        hasGenus = layout.has(Column.GENUS);
        if (hasGenus) {
            fields.addAll(layout.all(Column.GENUS));
        }
        labels = new Labels(fields, this::choose);
    }

    private int choose(List<String> texts) {
        List<String> candidates = new ArrayList<>(texts);
        String genus = hasGenus ? texts.get(texts.size() - 1) : "";
        for (int i = 0; i < texts.size() - 1 && !genus.isEmpty(); i++) {
            String text = texts.get(i);
            boolean mayBeEpithet = Headings.letters(fields.get(i).heading()).matches("species(name)?|art|esp.ce");
            if (mayBeEpithet
                    && text.matches("\\p{L}+")
                    && !text.toLowerCase(Locale.ROOT).startsWith(genus.toLowerCase(Locale.ROOT))) {
                candidates.set(i, genus + " " + text);
            }
        }
        candidates.removeIf(String::isEmpty);
        candidates.replaceAll(name -> name.substring(0, Math.min(name.length(), LONGEST_NAME)));
        String name = candidates.stream()
                .reduce((first, later) -> doubt(later) < doubt(first) ? later : first)
                .orElse("");
        firstIsVerbatim &= name.equals(texts.get(0));
        int index = names.indexOf(name);
        if (names.size() > MAX_SPECIES) {
            throw new BadFileException(
                    table.file(),
                    "a list may name at most " + MAX_SPECIES + " species; --column species=none reads none");
        }
        return index;
    }

    /** A whole name that is known by its genus says more than a code that is guessed from two letters. */
    private int doubt(String name) {
        return known.find(name)
                .map(match -> match.guessed() && !name.contains(" ") ? 1 : 0)
                .orElse(2);
    }

    void add(Fields row) {
        labels.add(row);
    }

    /** An index into {@link #names()}; -1 where the row gives none. */
    int of(int row) {
        return labels.get(row);
    }

    /** City registers have stumps and empty sites among their species. */
    Status impliedStatus(String name) {
        if (name.toLowerCase(Locale.ROOT).startsWith("vacant")) {
            return Status.UNSEEN;
        }
        return known.find(name).map(match -> Status.of(match.drawnAs())).orElse(Status.LIVE);
    }

    List<String> names() {
        return names.all();
    }

    /** Whether a column is headed "species" and says no more than {@link #of} does. */
    boolean repeats(int column) {
        return firstIsVerbatim
                && !fields.isEmpty()
                && fields.get(0).index() == column
                && Headings.letters(fields.get(0).heading()).equals(Records.SPECIES);
    }
}
