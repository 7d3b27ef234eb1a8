package flywood.io;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The fields of the current record of delimited text, trimmed. One object serves every record of a file. */
final class Fields extends AbstractBaseCsvCallbackHandler<Fields> {
    private static final int MAX_RECORD_CHARS = 1 << 20;

    private final char separator;
    private char[] text = new char[256];
    private int[] ends = new int[16];
    private int count;

    private Fields(char separator) {
        this.separator = separator;
    }

    /**
     * Hands each record to {@code visitor} for as long as it returns true. A space as the separator stands for any run
     * of spaces and tabs.
     */
    static void scan(Path file, char separator, Predicate<Fields> visitor) {
        Fields fields = new Fields(separator);
        try (CsvReader<Fields> records = CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .maxBufferSize(MAX_RECORD_CHARS)
                .build(fields, file)) {
            for (Fields record : records) {
                if (!visitor.test(record)) {
                    break;
                }
            }
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        } catch (UncheckedIOException e) {
            throw BadFileException.unreadable(file, requireNonNull(e.getCause()));
        } catch (CsvParseException e) {
            throw new BadFileException(
                    file, fields.line(), "a quotation mark is misplaced or never closed, or the row is far too long");
        }
    }

    @Override
    protected void handleBegin(long line) {
        count = 0;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
        int end = offset + length;
        if (separator != ' ' || quoted) {
            append(buffer, offset, end);
            return;
        }
        int start = offset;
        for (int i = offset; i <= end; i++) {
            if (i == end || buffer[i] == '\t') {
                if (i > start) {
                    append(buffer, start, i);
                }
                start = i + 1;
            }
        }
    }

    private void append(char[] buffer, int from, int to) {
        while (from < to && isPadding(buffer[from])) {
            from++;
        }
        while (from < to && isPadding(buffer[to - 1])) {
            to--;
        }
        int start = start(count);
        int end = start + to - from;
        if (end + count > MAX_RECORD_CHARS) {
            throw new CsvParseException("record too long");
        }
        text = end > text.length ? Arrays.copyOf(text, 2 * end) : text;
        ends = count == ends.length ? Arrays.copyOf(ends, 2 * count) : ends;
        System.arraycopy(buffer, from, text, start, to - from);
        ends[count++] = end;
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || c == '\u00a0';
    }

    @Override
    protected Fields buildRecord() {
        return this;
    }

    private int start(int field) {
        return field == 0 ? 0 : ends[field - 1];
    }

    long line() {
        return getStartingLineNumber();
    }

    int count() {
        return count;
    }

    /** The number of fields up to the last that holds anything: 0 for a blank row. */
    int filledCount() {
        int filled = count;
        while (filled > 0 && start(filled - 1) == ends[filled - 1]) {
            filled--;
        }
        return filled;
    }

    /** Whether the field has a point or a comma in it. */
    boolean hasMark(int field) {
        for (int i = field < count ? start(field) : 0; field < count && i < ends[field]; i++) {
            if (text[i] == '.' || text[i] == ',') {
                return true;
            }
        }
        return false;
    }

    /** Empty past the last field. */
    String text(int field) {
        return field < count ? new String(text, start(field), ends[field] - start(field)) : "";
    }

    List<String> texts() {
        return IntStream.range(0, count).mapToObj(this::text).toList();
    }

    /** NaN unless the field is a plain number with this decimal mark. */
    double number(int field, char mark) {
        return field < count ? Decimals.parse(text, start(field), ends[field], mark) : Double.NaN;
    }
}
