package flywood.internal.io.trees;

import flywood.internal.world.Hash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The different values that some columns have together, so that what each one means is worked out only once. */
final class Labels {
    /** Each is a {@link Fields#label} for every column, in the order of first use. */
    final List<List<String>> values = new ArrayList<>();

    /** An index into {@link #values} for each row; empty where there are no columns. */
    private final int[] rows;

    Labels(Table table, List<Layout.Field> fields) {
        rows = new int[fields.isEmpty() ? 0 : table.size()];
        Cells.Cursor[] cells = fields.stream()
                .map(field -> table.column(field.index()).cursor())
                .toArray(Cells.Cursor[]::new);
        // Values are told apart by a 64-bit hash, which spares a string for each row.
        Map<Long, Integer> indices = new HashMap<>();
        for (int row = 0; row < rows.length; row++) {
            long key = 0;
            for (Cells.Cursor cell : cells) {
                key = Hash.of(key + cell.next().hash(), 0, cell.length());
            }
            Integer index = indices.get(key);
            if (index == null) {
                index = values.size();
                indices.put(key, index);
                values.add(
                        Stream.of(cells).map(cell -> Fields.label(cell.text())).toList());
            }
            rows[row] = index;
        }
        if (fields.isEmpty()) {
            values.add(List.of());
        }
    }

    /** An index into {@link #values}. */
    int of(int row) {
        return rows.length == 0 ? 0 : rows[row];
    }

    /** The different values of one of the columns, but for the missing one. */
    List<String> distinct(int column) {
        return values.stream()
                .map(texts -> texts.get(column))
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
    }

    /** The names that the values come to, each under its first spelling whatever its letter case. */
    final class Names {
        final List<String> all = new ArrayList<>();
        private final int[] byValue;

        /** @param naming returns the empty name for none */
        Names(Function<List<String>, String> naming) {
            Map<String, Integer> indices = new HashMap<>();
            byValue = values.stream()
                    .map(texts -> texts.isEmpty() ? "" : naming.apply(texts))
                    .mapToInt(name -> name.isEmpty()
                            ? -1
                            : indices.computeIfAbsent(name.toLowerCase(Locale.ROOT), added -> {
                                all.add(name);
                                return all.size() - 1;
                            }))
                    .toArray();
        }

        /** An index into {@link #all}; -1 where the row has no name. */
        int ofRow(int row) {
            return byValue[of(row)];
        }

        int ofValue(int value) {
            return byValue[value];
        }
    }

    /** The names in the first column that holds a quantity. */
    static Names namesIn(Layout layout, Column column) {
        return new Labels(layout.table, layout.first(column).stream().toList()).new Names(texts -> texts.get(0));
    }
}
