package flywood.io;

import static flywood.io.BadFileException.quote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a delimited tree list is laid out, as its own text shows.
 *
 * @param headerLine the line with the headings; what is above it is a title
 * @param fields where each recognised column is
 */
record TableLayout(char separator, long headerLine, List<String> headings, Map<Column, Field> fields) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final int MAX_TITLE_LINES = 100;
    private static final List<Column> REQUIRED = List.of(Column.X, Column.Y, Column.HEIGHT);

    record Field(int index, String heading, Column.Heading meaning) {}

    /** The header is the line near the top, under any separator, with the most recognised headings. */
    static TableLayout of(Path file) {
        List<TableLayout> candidates = new ArrayList<>();
        List<BadFileException> failures = new ArrayList<>();
        for (char separator : SEPARATORS) {
            try {
                Fields.scan(file, separator, record -> {
                    candidates.add(candidate(separator, record));
                    return record.line() < MAX_TITLE_LINES;
                });
            } catch (BadFileException e) {
                // Quotes that suit one separator are a fault under the others.
                failures.add(e);
            }
        }
        if (candidates.isEmpty() && !failures.isEmpty()) {
            throw failures.get(0);
        }
        TableLayout best = candidates.stream()
                .filter(candidate -> !candidate.fields.isEmpty())
                .reduce((first, later) -> later.score() > first.score() ? later : first)
                .orElseThrow(() -> new BadFileException(
                        file, "a tree list needs a row of headings such as x,y,height_m, and none was found"));
        best.requireUsable(file);
        return best;
    }

    private static TableLayout candidate(char separator, Fields record) {
        List<String> headings = new ArrayList<>(record.texts());
        if (separator == ' ' && !headings.isEmpty() && headings.get(0).equals("#")) {
            headings.remove(0);
        }
        Map<Column, Field> fields = new EnumMap<>(Column.class);
        for (int i = 0; i < headings.size(); i++) {
            Column.Heading meaning = Column.recognise(headings.get(i));
            if (meaning != null) {
                fields.merge(
                        meaning.column(),
                        new Field(i, headings.get(i), meaning),
                        (first, later) -> later.meaning.rank() < first.meaning.rank() ? later : first);
            }
        }
        return new TableLayout(separator, record.line(), headings, fields);
    }

    /** A title may mention x, y and height between spaces, so that separator counts for less. */
    private int score() {
        long required = REQUIRED.stream().filter(fields::containsKey).count();
        return (int) (100 * required) + fields.size() * (separator == ' ' ? 1 : 10);
    }

    private void requireUsable(Path file) {
        for (Column column : REQUIRED) {
            if (!fields.containsKey(column)) {
                throw new BadFileException(
                        file,
                        headerLine,
                        "a tree list needs a column headed " + column.usualHeading() + ", and the headings are "
                                + quote(String.join(", ", headings)));
            }
        }
        for (Field field : fields.values()) {
            for (String later : headings.subList(field.index + 1, headings.size())) {
                if (field.meaning.equals(Column.recognise(later))) {
                    throw new BadFileException(
                            file, headerLine, "two columns are headed " + quote(later) + "; rename or remove one");
                }
            }
        }
    }

    /**
     * The notation of the first number that can be read in only one. Null if there is none: every number is whole, or
     * has three digits after its mark.
     */
    @Nullable
    Notation provenNotation(Path file) {
        List<Notation> proven = new ArrayList<>();
        Fields.scan(file, separator, record -> {
            for (Field field : fields.values()) {
                if (record.line() > headerLine
                        && field.meaning.column() != Column.SPECIES
                        && record.hasMark(field.index)) {
                    Notation.provenBy(record.text(field.index)).ifPresent(proven::add);
                }
            }
            return proven.isEmpty();
        });
        return proven.isEmpty() ? null : proven.get(0);
    }

    /** The headings of the columns that are not read. */
    List<String> unused() {
        List<String> unused = new ArrayList<>(headings);
        fields.values().forEach(field -> unused.set(field.index, ""));
        unused.removeAll(Set.of(""));
        return unused;
    }
}
