package flywood.io.trees;

import static flywood.io.BadFileException.quote;
import static java.util.stream.Collectors.joining;

import flywood.io.LengthUnit;
import flywood.io.trees.Layout.Field;
import java.util.ArrayList;
import java.util.List;

/** Says what each column of a table was taken for, where its heading does not say so in Flywood's own words. */
final class ColumnNotes {
    private ColumnNotes() {}

    /** @param kept the headings whose text comes back when the trees are saved */
    static List<String> of(Layout layout, Measures measures, List<String> kept) {
        List<Field> drawn = layout.all().stream()
                .filter(field -> field.column() != Column.ID && field.column() != Column.PLOT)
                .toList();
        String read = drawn.stream()
                .filter(field ->
                        !Headings.letters(field.heading()).equals(Headings.letters(field.column() + field.unit())))
                .map(field ->
                        quote(field.heading()) + " as " + field.column() + unitOf(field, layout.dialect(), measures))
                .collect(joining(", "));
        List<String> others = new ArrayList<>(kept);
        drawn.forEach(field -> others.remove(field.heading()));
        List<String> notes = new ArrayList<>();
        if (!read.isEmpty()) {
            notes.add("read " + read);
        }
        if (!others.isEmpty()) {
            notes.add("columns kept with each tree, but not drawn: " + quote(String.join(", ", others)));
        }
        return notes;
    }

    private static String unitOf(Field field, Dialect dialect, Measures measures) {
        if (field.unit().isEmpty()) {
            return "";
        }
        boolean rescaled = measures.factor(field.column()) != field.factor();
        boolean implied = !field.stated() && !dialect.unit(field.column()).isEmpty();
        String unit = rescaled ? "mm" : field.unit();
        return " in " + LengthUnit.named(unit).map(LengthUnit::toString).orElse(unit)
                + (implied ? " (as " + dialect.name() + " has it)" : "");
    }
}
