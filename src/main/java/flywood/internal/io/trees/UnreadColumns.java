package flywood.internal.io.trees;

import static flywood.internal.io.Messages.quote;

import flywood.io.ReadOptions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Looks among the columns that a {@link Layout} does not read for sizes, species and dead trees. */
record UnreadColumns(Layout layout) {
    /**
     * Asks about a column that was not read, if it looks like something that would otherwise be made up.
     *
     * @param positions the columns that hold coordinates
     */
    void requireNoneOverlooked(List<Integer> positions) {
        Set<Integer> read = new HashSet<>(positions);
        layout.all().forEach(field -> read.add(field.index()));
        int[] unread = IntStream.range(0, layout.saved ? 0 : layout.table.headings.size())
                .filter(index -> !read.contains(index) && !layout.sample(index).isEmpty())
                .toArray();
        for (int index : unread) {
            Headings.hint(layout.table.headings.get(index))
                    .filter(column -> column.isNumber() == layout.holdsNumbers(index)
                            && lacks(other -> other.kind() == column.kind()))
                    .ifPresent(column -> {
                        throw overlooked(column, index, "it looks like the trees' " + column);
                    });
        }
        boolean statusless = layout.options.status().isEmpty()
                && lacks(column -> column == Column.STATUS || column == Column.CONDITION);
        for (int index : statusless ? unread : new int[0]) {
            layout.sample(index).stream()
                    .filter(StatusColumns::saysDead)
                    .findFirst()
                    .ifPresent(word -> {
                        throw overlooked(
                                Column.CONDITION,
                                index,
                                "it says " + quote(word) + " of a tree that would be drawn alive");
                    });
        }
        for (int index : lacks(Column::isSize) ? unread : new int[0]) {
            double[] values =
                    layout.sample(index).stream().mapToDouble(Numbers::roughly).toArray();
            if (couldBeSizes(index, values)) {
                // Larger numbers are more often diameters in centimetres, and smaller ones diameters in metres.
                boolean tall = DoubleStream.of(values).noneMatch(value -> value > 50)
                        && !DoubleStream.of(values).allMatch(value -> value < 1.5);
                throw overlooked(tall ? Column.HEIGHT : Column.DBH, index, "no other column gives the trees a size");
            }
        }
    }

    /** Whether no column of a kind has values, and the user has turned none off. */
    private boolean lacks(Predicate<Column> kind) {
        return Arrays.stream(Column.values())
                .filter(kind)
                .allMatch(column -> !layout.options.columns().containsKey(column.toString())
                        && layout.all(column).stream()
                                .allMatch(field -> layout.sample(field.index()).isEmpty()));
    }

    /** Tags rise in whole numbers, and sizes in any usual unit are mostly under 1,000. */
    private boolean couldBeSizes(int index, double[] values) {
        boolean rising = values.length > 2
                && IntStream.range(1, values.length).allMatch(i -> values[i] % 1 == 0 && values[i] > values[i - 1]);
        return !(rising && (values.length > 4 || values[1] == values[0] + 1))
                && !Headings.isUnrelated(layout.table.headings.get(index))
                && Headings.meaning(layout.table.headings.get(index)).isEmpty()
                && layout.mostly(
                        index, text -> Numbers.isMeasurement(text) || Math.abs(Numbers.roughly(text) - 500) < 500);
    }

    private RuntimeException overlooked(Column column, int index, String reason) {
        String heading = layout.table.headings.get(index);
        return layout.questions.ask(
                quote(heading) + " is not a known heading, but " + reason.replace('_', ' '),
                ReadOptions.NONE.withColumn(column.toString(), heading),
                " (or another name or heading in the same way, or " + Layout.NONE + " for the heading to do without)");
    }
}
