package flywood.io.trees;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Turns the text of some columns into a number for each row, working out what a text means only once. */
final class Labels {
    /** Free text may never repeat. */
    private static final int MOST_REMEMBERED = 100_000;

    private final int[] columns;
    private final ToIntFunction<List<String>> meaning;
    private final Map<String, Integer> remembered = new HashMap<>();
    private final StringBuilder key = new StringBuilder();
    private final Ints values = new Ints();

    /** @param meaning gets the text of each column, empty where it is missing */
    Labels(List<Layout.Field> fields, ToIntFunction<List<String>> meaning) {
        this.columns = fields.stream().mapToInt(Layout.Field::index).toArray();
        this.meaning = meaning;
    }

    void add(Fields row) {
        if (columns.length == 0) {
            return;
        }
        key.setLength(0);
        for (int column : columns) {
            key.append(row.chars(), row.start(column), row.end(column) - row.start(column))
                    .append('\n');
        }
        String text = key.toString();
        Integer value = remembered.get(text);
        if (value == null) {
            value = meaning.applyAsInt(texts(row));
            if (remembered.size() < MOST_REMEMBERED) {
                remembered.put(text, value);
            }
        }
        values.add(value);
    }

    private List<String> texts(Fields row) {
        List<String> texts = new ArrayList<>();
        for (int column : columns) {
            // Data frames write a column of whole codes that has gaps as 108.0.
            String text = Formulas.unescape(row.text(column)).replaceFirst("^(\\d++)[.,]0++$", "$1");
            texts.add(Fields.isMissing(text) ? "" : text.replaceAll("\\p{Cc}", " "));
        }
        return texts;
    }

    /** -1 where the table has none of the columns. */
    int get(int row) {
        return columns.length == 0 ? -1 : values.get(row);
    }
}
