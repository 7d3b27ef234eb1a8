package flywood.io.trees;

import static flywood.io.BadFileException.quote;
import static java.util.stream.Collectors.joining;

import flywood.io.FileKind;
import flywood.io.ReadOptions;
import flywood.world.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Each row's status, by tables/statuses.csv: a status column says whether it lives, and a condition what is left of it. */
final class StatusColumns {
    private static final int MOST_LISTED = 12;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final List<Status> STATUSES = List.of(Status.values());

    private record Rule(Status status, List<String> headings, List<String> values) {}

    private static final List<Rule> RULES = Separated.builtIn("statuses.csv").stream()
            .map(row -> new Rule(
                    Status.valueOf(row.get(0).toUpperCase(Locale.ROOT)),
                    Headings.lettersOfEach(row.get(1)),
                    Headings.lettersOfEach(row.get(2))))
            .toList();

    private final List<Layout.Field> fields = new ArrayList<>();
    private final Labels labels;
    /** For the rows that give none. */
    private final @Nullable Status usual;

    private final boolean byName;
    private final Map<String, Status> meanings = new TreeMap<>();
    private final Set<String> unknown = new TreeSet<>();
    private boolean firstIsVerbatim = true;

    StatusColumns(Table table, Layout layout, ReadOptions options) {
        Optional<Status> given = options.status()
                .map(word -> meaning("", word)
                        .orElseThrow(() -> table.refusal(
                                "--status " + quote(word) + " is none of live, dead, fallen, stump and gone")));
        if (given.isEmpty()) {
            fields.addAll(layout.all(Column.STATUS).stream().limit(1).toList());
            fields.addAll(layout.all(Column.CONDITION));
        }
        byName = given.isEmpty() && !layout.has(Column.STATUS) && nameSaysDead(FileKind.stem(table.file()));
        usual = byName ? Status.DEAD : given.orElse(null);
        labels = new Labels(fields, this::choose);
    }

    private static boolean nameSaysDead(String name) {
        List<String> words = words(name.replaceAll("\\d", " "));
        return words.stream().anyMatch(word -> word.matches("snag(s|list|map)?|dead(wood|trees?|stems?)?"))
                && words.stream()
                        .noneMatch(word -> word.matches("a?live|living|no|non|not|with|without|and|incl.*|excl.*"));
    }

    private static List<String> words(String text) {
        return BETWEEN_WORDS.splitAsStream(text).map(Headings::letters).toList();
    }

    private static Optional<Status> meaning(String heading, String text) {
        List<String> words = words(text);
        String under = Headings.letters(heading);
        // A short code must stand alone, but for ForestGEO's lists of them.
        List<String> codes = under.startsWith("code") ? words : List.of(Headings.letters(text));
        return RULES.stream()
                .filter(rule -> rule.headings.isEmpty()
                        ? !Collections.disjoint(rule.values, words)
                        : rule.headings.contains(under) && !Collections.disjoint(rule.values, codes))
                .map(Rule::status)
                .findFirst();
    }

    private int choose(List<String> texts) {
        Status status = null;
        for (int i = 0; i < texts.size(); i++) {
            Layout.Field field = fields.get(i);
            String text = texts.get(i);
            Status said = meaning(field.heading(), text).orElse(null);
            if (field.column() == Column.STATUS) {
                firstIsVerbatim &= text.equals(String.valueOf(said));
            }
            if (field.column() == Column.STATUS || (said != null && words(text).size() == 1)) {
                remember(text, said);
            }
            boolean refines = status == Status.DEAD && said != null && said.isDead();
            status = status == null || refines ? said : status;
        }
        return status == null ? -1 : STATUSES.indexOf(status);
    }

    private void remember(String text, @Nullable Status said) {
        if (said == null && !text.isEmpty() && unknown.size() < MOST_LISTED) {
            unknown.add(text);
        } else if (said != null && !text.equalsIgnoreCase(said.toString()) && meanings.size() < MOST_LISTED) {
            meanings.put(text, said);
        }
    }

    void add(Fields row) {
        labels.add(row);
    }

    /** Null where nothing says. */
    @Nullable
    Status of(int row) {
        int index = labels.get(row);
        return index < 0 ? usual : STATUSES.get(index);
    }

    /** Whether a column is headed "status" and holds only the words that a saved list has there. */
    boolean repeats(int column) {
        return firstIsVerbatim
                && !fields.isEmpty()
                && fields.get(0).index() == column
                && Headings.letters(fields.get(0).heading()).equals("status");
    }

    void report(TreeList to) {
        if (byName) {
            to.note(
                    "there is no status column, so the trees are taken as dead from the file's name; --status live says otherwise");
        }
        if (!meanings.isEmpty()) {
            to.note("statuses: "
                    + meanings.entrySet().stream()
                            .map(entry -> quote(entry.getKey()) + " is " + entry.getValue())
                            .collect(joining(", ")));
        }
        if (!unknown.isEmpty()) {
            to.note("statuses that are not known, and taken as live unless a condition says otherwise: "
                    + quote(String.join(", ", unknown)));
        }
    }
}
