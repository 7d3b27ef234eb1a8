package flywood.internal.io.terrain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A node of well-known text, such as {@code UNIT["foot", 0.3048, AUTHORITY["EPSG", "9002"]]}. */
record Wkt(String keyword, List<String> values, List<Wkt> children) {
    private static final int MAX_DEPTH = 20;
    /** Matches a keyword that opens a node, a quoted value, a bare value or a closing bracket. */
    private static final Pattern TOKEN =
            Pattern.compile("\\G[\\s,]*+(?:(\\w++)\\s*+[\\[(]|\"([^\"]*+)\"|([\\w.+-]++)|[\\])])");

    /**
     * Returns a root that holds the outermost nodes, or empty if the text is not WKT. There may be several, because
     * ESRI puts a vertical system after the horizontal one.
     */
    static Optional<Wkt> parse(String text) {
        Wkt root = new Wkt("", new ArrayList<>(), new ArrayList<>());
        Deque<Wkt> open = new ArrayDeque<>(List.of(root));
        for (Matcher token = TOKEN.matcher(text); token.find() && !open.isEmpty() && open.size() < MAX_DEPTH; ) {
            if (token.group(1) != null) {
                Wkt node = new Wkt(token.group(1).toUpperCase(Locale.ROOT), new ArrayList<>(), new ArrayList<>());
                open.element().children.add(node);
                open.push(node);
            } else if (token.group(2) != null || token.group(3) != null) {
                open.element().values.add(token.group(token.group(2) != null ? 2 : 3));
            } else {
                open.pop();
            }
        }
        return open.size() == 1 && root.values.isEmpty() && !root.children.isEmpty()
                ? Optional.of(root)
                : Optional.empty();
    }

    /** Returns every node at or below this one with one of the keywords, outermost first. */
    Stream<Wkt> all(String... keywords) {
        return Stream.concat(
                Stream.of(this).filter(node -> List.of(keywords).contains(keyword)),
                children.stream().flatMap(child -> child.all(keywords)));
    }

    Optional<Wkt> find(String... keywords) {
        return all(keywords).findFirst();
    }

    /** Returns the first node with one of the keywords that is directly in this one. */
    Optional<Wkt> child(String... keywords) {
        return children.stream()
                .filter(child -> List.of(keywords).contains(child.keyword))
                .findFirst();
    }

    String name() {
        return values.isEmpty() ? "" : values.get(0);
    }

    /** Returns a value as a number, or NaN if it is missing or not a number. */
    double number(int index) {
        return index < values.size() ? Sidecars.number(values.get(index), Double.NaN) : Double.NaN;
    }
}
