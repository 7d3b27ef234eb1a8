package flywood.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The rows of one imported table, as text, so that a tree keeps its own id and other columns. It is immutable. All the
 * text is one block of UTF-8: a million rows are not ten million strings.
 */
public final class Records {
    /** Ends each field. */
    public static final char FIELD_END = '\u001f';
    /** Ends each record, after its last field's end. */
    public static final char RECORD_END = '\u001e';

    /** The column for the species as the table gave it, such as "PSME". */
    public static final String SPECIES = "species";
    /** The column for the species of the model that the tree was first given, such as "fir". */
    public static final String DRAWN_AS = "drawn_as";

    /** In {@link #DRAWN_AS}, where a species may be drawn by any of several. */
    public static final String BETWEEN_SPECIES = "/";

    private final String source;
    private final List<String> columns;
    private final byte[] text;
    private final int[] ends;

    /**
     * Takes {@code text} over without a copy.
     *
     * @param source the name of the file that the table came from
     */
    public Records(String source, List<String> columns, byte[] text) {
        this(source, columns, text, endsIn(text));
    }

    /** For a writer of the text, which knows already where each {@link #RECORD_END} is. */
    public Records(String source, List<String> columns, byte[] text, int[] ends) {
        this.source = source;
        this.columns = List.copyOf(columns);
        this.text = text;
        this.ends = ends;
    }

    private static int[] endsIn(byte[] text) {
        IntStream.Builder found = IntStream.builder();
        for (int at = 0; at < text.length; at++) {
            if (text[at] == RECORD_END) {
                found.add(at);
            }
        }
        return found.build().toArray();
    }

    /**
     * A tree's species as its table gave it, or else its model's: where no table names one, or the tree has since been
     * given another.
     *
     * @param columns the tree's {@link World#columnsOf}
     */
    public static String speciesOf(Tree tree, Map<String, String> columns) {
        String drawnAs = tree.model().species();
        boolean changed = Status.of(drawnAs) == Status.LIVE
                && !List.of(columns.getOrDefault(DRAWN_AS, "").split(BETWEEN_SPECIES, -1))
                        .contains(drawnAs);
        return changed ? drawnAs : columns.getOrDefault(SPECIES, drawnAs);
    }

    /** Some fields as they are in {@link #text()}, each with its end. */
    public static byte[] encode(List<String> fields) {
        StringBuilder encoded = new StringBuilder();
        fields.forEach(field -> encoded.append(field).append(FIELD_END));
        return encoded.toString().getBytes(UTF_8);
    }

    public String source() {
        return source;
    }

    public List<String> columns() {
        return columns;
    }

    public int size() {
        return ends.length;
    }

    /** One record's fields, in the order of the columns. A short row has fewer. */
    public List<String> fields(int record) {
        int start = record == 0 ? 0 : ends[record - 1] + 1;
        List<String> fields =
                List.of(new String(text, start, ends[record] - start, UTF_8).split(String.valueOf(FIELD_END), -1));
        return fields.subList(0, fields.size() - 1);
    }

    /** A read-only view of all the text. */
    public ByteBuffer text() {
        return ByteBuffer.wrap(text).asReadOnlyBuffer();
    }
}
