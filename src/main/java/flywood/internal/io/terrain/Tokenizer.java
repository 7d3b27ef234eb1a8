package flywood.internal.io.terrain;

import flywood.internal.io.Decimals;
import flywood.internal.io.Whitespace;
import java.io.IOException;
import java.io.Reader;

/** Splits text into words at white space, without creating a string for each. */
final class Tokenizer {
    /** Longer words are cut to this length. No number or keyword comes near it. */
    private static final int MAX_LENGTH = 400;

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final char[] word = new char[MAX_LENGTH];
    private int position;
    private int limit;
    private int length;
    private long nextLine = 1;
    private long line = 1;
    private int previous;

    Tokenizer(Reader reader) {
        this.reader = reader;
    }

    /** Moves to the next word. Returns false at the end of the text. */
    boolean next() throws IOException {
        length = 0;
        for (int c = read(); c >= 0; c = read()) {
            if (!Whitespace.matches(c)) {
                line = nextLine;
                word[length++] = (char) c;
                if (length == MAX_LENGTH) {
                    break;
                }
            } else if (length > 0) {
                break;
            }
        }
        return length > 0;
    }

    private int read() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, reader.read(buffer));
            if (limit == 0) {
                return -1;
            }
        }
        char c = buffer[position++];
        if (c == '\r' || (c == '\n' && previous != '\r')) {
            nextLine++;
        }
        previous = c;
        return c;
    }

    /** Returns the word as a number with a decimal point or comma, or NaN if it is not a number. */
    double number() {
        double value = Decimals.parse(word, 0, length, '.');
        return Double.isNaN(value) ? Decimals.parse(word, 0, length, ',') : value;
    }

    /** Returns the word, or an empty string at the end of the text. */
    String text() {
        return new String(word, 0, length);
    }

    long line() {
        return line;
    }
}
