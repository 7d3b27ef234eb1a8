package flywood.internal.io.trees;

import static flywood.internal.io.Messages.quote;

import flywood.io.ReadOptions;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One organisation's codes for species or for statuses. The same code means different things in different sets, so a
 * set is chosen for a list as a whole.
 *
 * @param name for the option --codes
 * @param title for people
 * @param headings the only ones that it applies under; empty for any
 * @param meanings the species or status of each code
 */
public record CodeSet(String name, String title, List<String> headings, Map<String, String> meanings) {
    public static final List<CodeSet> FOR_SPECIES = read("species-codes.csv");
    public static final List<CodeSet> FOR_STATUSES = read("status-codes.csv");

    private static List<CodeSet> read(String table) {
        return Separated.builtIn(table).stream()
                .map(row ->
                        new CodeSet(row.get(0), row.get(1), Headings.lettersOfEach(row.get(2)), meanings(row.get(3))))
                .toList();
    }

    /** Reads text such as "fir: DF GF pine: LP 100..144", in which the first meaning of a code counts. */
    private static Map<String, String> meanings(String text) {
        Map<String, String> meanings = new HashMap<>();
        String meaning = "";
        for (String word : text.split("\\s+", -1)) {
            if (word.endsWith(":")) {
                meaning = word.substring(0, word.length() - 1);
            } else {
                for (String code : spanned(word)) {
                    meanings.putIfAbsent(code, meaning);
                }
            }
        }
        return Map.copyOf(meanings);
    }

    /** The {@link #key} of each number in a span such as 10..29, or else of the name itself. */
    static List<String> spanned(String name) {
        if (!name.contains("..") || !name.matches("\\d{1,4}\\.\\.\\d{1,4}")) {
            return List.of(key(name));
        }
        String[] ends = name.split("\\.\\.", -1);
        return IntStream.rangeClosed(Integer.parseInt(ends[0]), Integer.parseInt(ends[1]))
                .mapToObj(Integer::toString)
                .toList();
    }

    /** What a name or code is looked up by. Numbers may come with leading zeros. */
    static String key(String name) {
        String letters = Headings.letters(name);
        return letters.startsWith("0") ? letters.replaceFirst("^0+(?=\\d+$)", "") : letters;
    }

    Optional<String> meaning(String code) {
        return Optional.ofNullable(meanings.get(key(code)));
    }

    /** The set that the options name; or else those that know the most codes, unless that is under half of them. */
    static List<CodeSet> fitting(List<CodeSet> sets, String heading, Collection<String> codes, ReadOptions options) {
        for (String name : options.codes()) {
            List<CodeSet> named =
                    sets.stream().filter(set -> set.name.equals(name)).toList();
            if (!named.isEmpty()) {
                return named;
            }
        }
        List<CodeSet> own = sets.stream()
                .filter(set -> set.headings.contains(Headings.letters(heading)))
                .toList();
        List<CodeSet> eligible = own.isEmpty()
                ? sets.stream().filter(set -> set.headings.isEmpty()).toList()
                : own;
        long most = eligible.stream().mapToLong(set -> set.count(codes)).max().orElse(0);
        return eligible.stream()
                .filter(set -> most > 0 && 2 * most >= codes.size() && set.count(codes) == most)
                .toList();
    }

    private long count(Collection<String> codes) {
        return codes.stream().filter(code -> meaning(code).isPresent()).count();
    }

    static void requireKnown(ReadOptions options, Table table) {
        List<String> names = Stream.concat(FOR_SPECIES.stream(), FOR_STATUSES.stream())
                .map(CodeSet::name)
                .toList();
        for (String name : options.codes()) {
            if (!names.contains(name)) {
                throw table.refusal("--codes " + quote(name) + " is none of " + String.join(", ", names));
            }
        }
    }

    /** Returns its title and its option, for a note. */
    @Override
    public String toString() {
        return title + " (--codes " + name + ")";
    }
}
