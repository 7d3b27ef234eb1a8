package flywood.internal.io.trees;

import flywood.io.ReadOptions;
import flywood.io.UnclearListException;
import flywood.io.UnclearListException.Question;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Stops the reading of a list to ask what it means: with options for a command line, and with its rows for a dialog. */
final class Questions {
    private static final int SHOWN_ROWS = 8;

    /** Positions, which are no {@link Column}, come last. */
    private static final Comparator<String> BY_COLUMN = Comparator.comparing(
                    (String name) -> Column.named(name).orElse(Column.PLOT))
            .thenComparing(Comparator.naturalOrder());

    private final Table table;
    private final Path givenFile;
    private final ReadOptions given;
    private final boolean amongOthers;
    private final List<String> headings;
    private final List<List<String>> rows;
    private final Map<String, String> columns = new HashMap<>();
    private final Map<String, Supplier<String>> units = new HashMap<>();

    /**
     * @param givenFile the file that options are tied to, which for a step of a simulation is its index
     * @param amongOthers whether other lists are read too, so that an option must name that file
     */
    Questions(Table table, Path givenFile, ReadOptions given, boolean amongOthers) {
        this.table = table;
        this.givenFile = givenFile;
        this.given = given;
        this.amongOthers = amongOthers;
        headings = List.copyOf(table.headings);
        rows = table.rows().limit(SHOWN_ROWS).toList();
    }

    /** Records a heading that a quantity is read from. A second one is known as "NAME 2", and so on. */
    void rememberColumn(String name, String heading) {
        String key = name;
        for (int count = 2; columns.putIfAbsent(key, heading) != null; count++) {
            key = name + " " + count;
        }
    }

    /** Records where to find the unit of a quantity, which may change until the stand has been checked. */
    void rememberUnit(Column column, Supplier<String> unit) {
        if (column.isLength() || column.isAngle()) {
            units.put(column.toString(), unit);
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
                .replace('\0', '=')
                .replaceFirst("(?<=[^=])_$", "");
        String name = String.valueOf(givenFile.getFileName()).replaceAll("\\p{C}", "?");
        String quoted = name.matches("[\\p{L}\\p{N}_.+-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
        return option + " " + (amongOthers ? quoted + ":" : "") + plain;
    }

    private UnclearListException ask(long line, String problem, String remedy, ReadOptions suggested) {
        return new UnclearListException(question(problem, suggested), table.file, line, remedy);
    }

    /** How the list is read, with nothing to ask. */
    Question describe() {
        return question("", given);
    }

    private Question question(String problem, ReadOptions suggested) {
        Map<String, String> inForce = new HashMap<>();
        units.forEach((name, unit) -> inForce.put(name, unit.get()));
        return new Question(givenFile, problem, headings, rows, Map.copyOf(columns), inForce, suggested);
    }
}
