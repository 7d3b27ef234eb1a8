package flywood.io.trees;

import flywood.io.ReadOptions;
import flywood.io.UnclearListException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stops the reading of a list to ask what it means: with options for a command line, and with its rows for a dialog. */
final class Questions {
    private static final int SHOWN_ROWS = 8;

    /** Positions, which are no {@link Column}, come last. */
    private static final Comparator<String> BY_COLUMN = Comparator.comparing(
                    (String name) -> Column.named(name).orElse(Column.PLOT))
            .thenComparing(Comparator.naturalOrder());

    private final Table table;
    private final ReadOptions given;
    private final boolean amongOthers;
    private final Map<String, String> columns = new HashMap<>();
    private final Map<String, String> units = new HashMap<>();

    /** @param amongOthers whether other lists are read too, so that an option must be tied to this file */
    Questions(Table table, ReadOptions given, boolean amongOthers) {
        this.table = table;
        this.given = given;
        this.amongOthers = amongOthers;
    }

    /** Records how a quantity is being read. The unit may be empty. */
    void remember(String name, String heading, String unit) {
        columns.put(name, heading);
        if (!unit.isEmpty()) {
            units.put(name, unit);
        }
    }

    /** Asks a question that has no likely answer. */
    UnclearListException ask(String problem, String remedy) {
        return ask(table.headerLine, problem, remedy);
    }

    UnclearListException ask(long line, String problem, String remedy) {
        return ask(line, problem, remedy, given);
    }

    /**
     * Asks a question, and offers the likely answer. The message holds no other option in full, so that one who copies
     * its options gets that answer.
     *
     * @param otherwise follows the options in the message
     */
    UnclearListException ask(String problem, ReadOptions answer, String otherwise) {
        ReadOptions suggested = given;
        List<String> arguments = new ArrayList<>();
        for (String name : answer.columns().keySet().stream().sorted(BY_COLUMN).toList()) {
            String heading = answer.columns().getOrDefault(name, "");
            suggested = suggested.withColumn(name, heading);
            arguments.add(argument("--column", name + "=" + heading));
        }
        for (String name : answer.units().keySet().stream().sorted(BY_COLUMN).toList()) {
            String unit = answer.units().getOrDefault(name, "");
            suggested = suggested.withUnit(name, unit);
            arguments.add(argument("--units", name + "=" + unit));
        }
        for (String set : answer.codes()) {
            suggested = suggested.withCodes(set);
            arguments.add(argument("--codes", set));
        }
        return ask(table.headerLine, problem, "give " + String.join(" ", arguments) + otherwise, suggested);
    }

    /** Headings are matched by their letters and digits, so the rest becomes underscores and needs no quoting. */
    private String argument(String option, String value) {
        String plain = value.replaceFirst("=", "\0")
                .replaceAll("[^\\p{L}\\p{N}\\x00-]+", "_")
                .replace('\0', '=');
        String name = String.valueOf(table.file.getFileName()).replaceAll("\\p{C}", "?");
        String quoted = name.matches("[\\p{L}\\p{N}_.+-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
        return option + " " + (amongOthers ? quoted + ":" : "") + plain;
    }

    private UnclearListException ask(long line, String problem, String remedy, ReadOptions suggested) {
        return new UnclearListException(
                new UnclearListException.Question(
                        table.file,
                        problem,
                        List.copyOf(table.headings),
                        table.rows().limit(SHOWN_ROWS).toList(),
                        Map.copyOf(columns),
                        Map.copyOf(units),
                        suggested),
                line,
                remedy);
    }
}
