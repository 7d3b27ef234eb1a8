package flywood.io.trees;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Turns the text of some columns into a number for each row, working out what a text means only once. */
final class Labels {
    /** Free text may never repeat. */
    private static final int MOST_REMEMBERED = 100_000;

    /**
     * The texts of a row's columns. One is filled again for each row, until it is remembered. Its order keeps a map quick
     * where many hashes collide.
     */
    private static final class Key implements Comparable<Key> {
        char[] text = new char[16];
        int length;
        int hash;

        void fill(Fields row, int[] columns) {
            length = 0;
            hash = 0;
            for (int column : columns) {
                append(row.chars(), row.start(column), row.end(column));
            }
        }

        private void append(char[] from, int start, int end) {
            text = length + end - start < text.length ? text : Arrays.copyOf(text, 2 * (length + end - start));
            for (int at = start; at < end; at++) {
                text[length++] = from[at];
                hash = 31 * hash + from[at];
            }
            text[length++] = '\n';
        }

        @Override
        public int compareTo(Key other) {
            return Arrays.compare(text, 0, length, other.text, 0, other.length);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && Arrays.equals(text, 0, length, that.text, 0, that.length);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final int[] columns;
    private final ToIntFunction<List<String>> meaning;
    private final Map<Key, Integer> remembered = new HashMap<>();
    private Key key = new Key();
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
        key.fill(row, columns);
        Integer value = remembered.get(key);
        values.add(value == null ? learn(row) : value);
    }

    private int learn(Fields row) {
        int value = meaning.applyAsInt(texts(row));
        if (remembered.size() < MOST_REMEMBERED) {
            remembered.put(key, value);
            key = new Key();
        }
        return value;
    }

    private List<String> texts(Fields row) {
        List<String> texts = new ArrayList<>();
        for (int column : columns) {
            // Data frames write a column of whole codes that has gaps as 108.0.
            String text = Formulas.unescape(row.plainText(column)).replaceFirst("^(\\d++)[.,]0++$", "$1");
            texts.add(Fields.isMissing(text) ? "" : text);
        }
        return texts;
    }

    /** -1 where the table has none of the columns. */
    int get(int row) {
        return columns.length == 0 ? -1 : values.get(row);
    }
}
