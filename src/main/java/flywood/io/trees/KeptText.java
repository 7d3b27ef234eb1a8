package flywood.io.trees;

import static java.nio.charset.StandardCharsets.UTF_8;

import flywood.io.BadFileException;
import flywood.world.Records;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** The text of the columns that a tree's row in the world has no room for, on its way to being {@link Records}. */
final class KeptText {
    private static final int MAX_BYTES = 1_000_000_000;

    private final Table table;
    private final int[] columns;
    private final int[] bytesByColumn;
    private final Tally undecoded = new Tally();
    private byte[] text = new byte[1024];
    private int length;

    KeptText(Table table, int[] columns) {
        this.table = table;
        this.columns = columns;
        bytesByColumn = new int[columns.length];
    }

    void add(Fields row) {
        if (columns.length == 0) {
            return;
        }
        long needed = length + 3L * row.length() + columns.length;
        if (needed > MAX_BYTES) {
            throw tooMuch();
        }
        text = needed > text.length ? Arrays.copyOf(text, (int) (needed + needed / 2)) : text;
        for (int i = 0; i < columns.length; i++) {
            int start = length;
            append(row, columns[i]);
            bytesByColumn[i] += length - start;
            text[length++] = Records.FIELD_END;
        }
    }

    private void append(Fields row, int column) {
        char[] chars = row.chars();
        int start = length;
        for (int at = row.start(column), end = row.end(column); at < end; at++) {
            char c = chars[at];
            if (c < ' ' || c > '~' || c == '\'') {
                length = start;
                appendUnusual(row, column);
                return;
            }
            text[length++] = (byte) c;
        }
    }

    private void appendUnusual(Fields row, int column) {
        String value = Formulas.unescape(row.text(column));
        if (value.indexOf('\ufffd') >= 0) {
            undecoded.add(row.line());
        }
        byte[] bytes = value.replace(Records.FIELD_END, ' ')
                .replace(Records.RECORD_END, ' ')
                .getBytes(UTF_8);
        System.arraycopy(bytes, 0, text, length, bytes.length);
        length += bytes.length;
    }

    /** The headings of the columns that pass a test, but for those with neither a heading nor a value. */
    List<String> headings(IntPredicate wanted) {
        List<String> headings = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            if (keeps(i, wanted)) {
                String heading = table.headings().get(columns[i]);
                headings.add(heading.isEmpty() ? "column_" + (columns[i] + 1) : heading);
            }
        }
        return headings;
    }

    private boolean keeps(int i, IntPredicate wanted) {
        return wanted.test(columns[i])
                && (bytesByColumn[i] > 0 || !table.headings().get(columns[i]).isEmpty());
    }

    /**
     * @param added the headings of more columns, which come first
     * @param values gives a row's fields in those, each with its end
     */
    Records toRecords(int rows, IntPredicate wanted, List<String> added, IntFunction<byte[]> values) {
        List<String> headings = new ArrayList<>(added);
        Set<String> taken = new HashSet<>(List.of(Records.SPECIES, Records.DRAWN_AS));
        taken.addAll(added);
        for (String heading : headings(wanted)) {
            while (!taken.add(heading)) {
                heading += "_original";
            }
            headings.add(heading);
        }
        boolean[] keeps = new boolean[columns.length];
        for (int i = 0; i < columns.length; i++) {
            keeps[i] = keeps(i, wanted);
        }
        // Measured first, so that the text is allocated once.
        long size = rows;
        for (int i = 0; i < columns.length; i++) {
            size += keeps[i] ? rows + (long) bytesByColumn[i] : 0;
        }
        for (int row = 0; row < rows; row++) {
            size += values.apply(row).length;
        }
        if (size > 2L * MAX_BYTES) {
            throw tooMuch();
        }
        Copy copy = new Copy(keeps, (int) size);
        int[] ends = new int[rows];
        Arrays.setAll(ends, row -> copy.row(values.apply(row)));
        return new Records(String.valueOf(table.file().getFileName()), headings, copy.out, ends);
    }

    /** The columns that are kept, on their way into records. */
    private final class Copy {
        final byte[] out;
        private final boolean[] keeps;
        private int read;
        private int written;

        Copy(boolean[] keeps, int bytes) {
            this.keeps = keeps;
            out = new byte[bytes];
        }

        /** Returns where the record ends. */
        int row(byte[] inFront) {
            write(inFront, 0, inFront.length);
            for (boolean keep : keeps) {
                int start = read;
                while (text[read++] != Records.FIELD_END) {}
                if (keep) {
                    write(text, start, read - start);
                }
            }
            out[written] = Records.RECORD_END;
            return written++;
        }

        private void write(byte[] from, int start, int bytes) {
            System.arraycopy(from, start, out, written, bytes);
            written += bytes;
        }
    }

    private BadFileException tooMuch() {
        return new BadFileException(table.file(), "a list's other columns may hold at most 1 GB of text; remove some");
    }

    void report(TreeList to) {
        undecoded.report("values with letters lost for not being UTF-8 (save the list as CSV UTF-8)", to::note);
    }
}
