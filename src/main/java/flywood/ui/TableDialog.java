package flywood.ui;

import static org.joml.Math.clamp;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A dialog that shows the first rows of a table, with pickers above each column, and settings and buttons below. It
 * tracks the keyboard focus, which starts on the first button, and which columns are in view. It needs no window.
 */
public final class TableDialog implements Dialog {
    /** How many columns fit the narrowest layout. */
    public static final int COLUMNS_SHOWN = 8;

    /** The rows of controls, from the top. */
    enum Row {
        CONTENTS,
        UNITS,
        SETTINGS,
        BUTTONS
    }

    /** Where a picker's value came from, which decides its colour. */
    public enum Origin {
        UNSET,
        SET,
        LIKELY
    }

    /** A button that shows a value, and opens a menu of others. */
    public record Picker(String label, String value, Origin origin, Runnable open) {}

    /** A column's first cells and its pickers. The unit is null for a column that has none. */
    public record Column(
            String heading,
            List<String> cells,
            Picker contents,
            @Nullable Picker unit) {}

    private final String title;
    private final String text;
    private final Supplier<List<Column>> columns;
    private final Supplier<List<Picker>> settings;
    private final List<Choice> buttons;
    private Row row = Row.BUTTONS;
    /** The selected setting or button. */
    private int item;
    /** The selected column, which is remembered while the focus is below the table. */
    private int column;

    private int firstShown;

    /**
     * Creates the dialog. The suppliers give the current state, and always the same number of columns and of settings.
     */
    public TableDialog(
            String title,
            String text,
            Supplier<List<Column>> columns,
            Supplier<List<Picker>> settings,
            List<Choice> buttons) {
        this.title = title;
        this.text = text;
        this.columns = columns;
        this.settings = settings;
        this.buttons = buttons;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String text() {
        return text;
    }

    public List<Column> columns() {
        return columns.get();
    }

    public List<Picker> settings() {
        return settings.get();
    }

    public List<Choice> buttons() {
        return buttons;
    }

    int firstShown() {
        return firstShown;
    }

    boolean isSelected(Row other, int index) {
        return row == other && index == (isInTable() ? column : item);
    }

    private boolean isInTable() {
        return row == Row.CONTENTS || row == Row.UNITS;
    }

    void select(Row other, int index) {
        row = other;
        if (isInTable()) {
            column = index;
            firstShown = clamp(column - COLUMNS_SHOWN + 1, column, firstShown);
        } else {
            item = index;
        }
    }

    /** Moves the focus down or up one row of controls, wrapping around at either end. */
    public void moveRow(boolean down) {
        List<Row> rows = List.of(Row.values());
        do {
            row = rows.get(Math.floorMod(rows.indexOf(row) + (down ? 1 : -1), rows.size()));
            item = 0;
        } while (row != Row.BUTTONS && picker() == null);
    }

    /** Moves the focus along its row, to the right for positive steps, and stops at either end. */
    public void moveAlong(int steps) {
        if (isInTable()) {
            select(row, clamp(0, columns().size() - 1, column + steps));
            leaveMissingUnit();
        } else {
            item = clamp(0, (row == Row.BUTTONS ? buttons : settings()).size() - 1, item + steps);
        }
    }

    /** Brings other columns into view, those to the right for positive pages. The selected column stays in view. */
    public void turnPages(int pages) {
        firstShown = clamp(0, Math.max(0, columns().size() - COLUMNS_SHOWN), firstShown + pages * COLUMNS_SHOWN);
        column = clamp(firstShown, firstShown + COLUMNS_SHOWN - 1, column);
        leaveMissingUnit();
    }

    private void leaveMissingUnit() {
        if (row == Row.UNITS && picker() == null) {
            row = Row.CONTENTS;
        }
    }

    /** Returns the selected picker, or null while a button is selected. */
    @Nullable
    Picker picker() {
        return switch (row) {
            case CONTENTS -> columns().isEmpty() ? null : columns().get(column).contents();
            case UNITS -> columns().isEmpty() ? null : columns().get(column).unit();
            case SETTINGS -> settings().get(item);
            case BUTTONS -> null;
        };
    }

    Choice button() {
        return buttons.get(item);
    }
}
