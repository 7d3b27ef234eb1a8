package flywood.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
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
        this.source = source;
        this.columns = List.copyOf(columns);
        this.text = text;
        ends = IntStream.range(0, text.length)
                .filter(at -> text[at] == RECORD_END)
                .toArray();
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
