package flywood.io.trees;

import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What headings mean, by tables/columns.csv, whatever their case and punctuation: "Height (ft)" is height_ft. */
final class Headings {
    /**
     * @param rank the lowest wins where a file has several headings for one column
     * @param unit the one that the heading ends in; empty for none
     */
    record Meaning(Column column, int rank, String unit) {}

    /**
     * One half of a position.
     *
     * @param partner the same for the two halves of one position
     * @param ofTree whether the heading says that this is the tree's own position, rather than its plot's
     */
    record Axis(boolean north, boolean degrees, String partner, boolean ofTree, String unit) {}

    private static final String UNITS = "m|meters|metres|cm|mm|dm|ft|feet|in|inches|deg|degrees|rad";
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final int LONGEST_HEADING = 60;

    private static final Map<String, List<String>> WORDS = words();
    private static final Map<String, Meaning> MEANINGS = meanings();
    private static final Pattern OF_TREE = Pattern.compile("(" + anyOf("tree_qualifier") + ").*");
    private static final Pattern AXIS = axisPattern();

    private Headings() {}

    /** A heading or name with its case and punctuation taken away. */
    static String letters(String text) {
        // It runs for thousands of words before any row is read, where a regular expression is slow to warm up.
        String lower = text.toLowerCase(Locale.ROOT);
        StringBuilder letters = new StringBuilder(lower.length());
        for (int at = 0; at < lower.length(); at = lower.offsetByCodePoints(at, 1)) {
            int c = lower.codePointAt(at);
            // macOS may write an accent apart from its letter.
            if (Character.getType(c) == Character.NON_SPACING_MARK && !Normalizer.isNormalized(lower, Form.NFC)) {
                return letters(Normalizer.normalize(lower, Form.NFC));
            }
            // A superscript counts, or an area in square metres would be a length.
            if (Character.isLetterOrDigit(c) || Character.getType(c) == Character.OTHER_NUMBER) {
                letters.appendCodePoint(c);
            }
        }
        return letters.toString();
    }

    static Optional<Meaning> meaning(String heading) {
        return Optional.ofNullable(MEANINGS.get(letters(heading)));
    }

    /** The unit that any heading ends in, after a space or a mark; empty for none. */
    static String unitOf(String heading) {
        String[] words = PUNCTUATION.split(heading.toLowerCase(Locale.ROOT), 0);
        return words.length > 1 && isUnit(words[words.length - 1]) ? words[words.length - 1] : "";
    }

    static boolean isUnit(String text) {
        return letters(text).matches(UNITS);
    }

    static Optional<Axis> axis(String heading) {
        Matcher parts = AXIS.matcher(heading.length() > LONGEST_HEADING ? "" : letters(heading));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String word = parts.group("axis");
        boolean degrees = isOneOf("longitude", word) || isOneOf("latitude", word);
        boolean north = isOneOf("y", word) || isOneOf("latitude", word);
        String qualifiers = parts.group("before") + parts.group("after");
        // A lone n may be a count, so it is no partner for x.
        String family = degrees ? "degrees" : word.matches("[xy]") ? "xy" : "compass";
        return Optional.of(new Axis(
                north, degrees, family + qualifiers, OF_TREE.matcher(qualifiers).matches(), parts.group("unit")));
    }

    private static boolean isOneOf(String row, String word) {
        return WORDS.getOrDefault(row, List.of()).contains(word);
    }

    private static String anyOf(String... rows) {
        List<String> words = new ArrayList<>();
        for (String row : rows) {
            words.addAll(WORDS.getOrDefault(row, List.of()));
        }
        return String.join("|", words);
    }

    private static Pattern axisPattern() {
        String qualifiers = "(?:" + anyOf("tree_qualifier", "qualifier") + "|\\d++n?){0,4}";
        return Pattern.compile("(?<before>" + qualifiers + ")(?<axis>" + anyOf("x", "y", "longitude", "latitude")
                + ")(?<after>" + qualifiers + ")(?<unit>" + UNITS + "|)");
    }

    private static Map<String, List<String>> words() {
        return Separated.builtIn("columns.csv").stream()
                .collect(Collectors.toUnmodifiableMap(row -> row.get(0), row -> lettersOfEach(row.get(1))));
    }

    /** The words of a cell of a built-in table. */
    static List<String> lettersOfEach(String words) {
        return Pattern.compile(" ")
                .splitAsStream(words)
                .filter(word -> !word.isEmpty())
                .map(Headings::letters)
                .toList();
    }

    private static Map<String, Meaning> meanings() {
        Map<String, Meaning> meanings = new HashMap<>();
        for (Column column : Column.values()) {
            List<String> names = WORDS.getOrDefault(column.toString(), List.of());
            List<String> units = Pattern.compile("\\|")
                    .splitAsStream(UNITS)
                    .filter(unit -> column.factor(unit).isPresent())
                    .toList();
            for (int i = 0; i < names.size(); i++) {
                meanings.put(names.get(i), new Meaning(column, 2 * i + 1, ""));
                for (String unit : units) {
                    meanings.putIfAbsent(names.get(i) + unit, new Meaning(column, 2 * i, unit));
                }
            }
        }
        return Map.copyOf(meanings);
    }
}
