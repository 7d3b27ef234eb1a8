package flywood.internal.io;

import java.util.regex.Pattern;

/**
 * Parses numbers directly from a text buffer, because creating a string for each would take most of the time of reading
 * a large file.
 */
public final class Decimals {
    /** Up to this many digits, both the digits and the power of ten are exact, so their quotient rounds correctly. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private Decimals() {}

    /**
     * Parses the number from {@code start} up to {@code end}, with {@code mark} as its decimal mark. Returns NaN if it
     * is not a number.
     */
    public static double parse(char[] text, int start, int end, char mark) {
        boolean negative = start < end && text[start] == '-';
        long value = 0;
        int digits = 0;
        int markAt = -1;
        for (int i = negative ? start + 1 : start; i < end; i++) {
            char c = text[i];
            if (c >= '0' && c <= '9' && digits < EXACT_DIGITS) {
                value = value * 10 + (c - '0');
                digits++;
            } else if (c == mark && markAt < 0) {
                markAt = i;
            } else {
                return parse(new String(text, start, end - start), mark);
            }
        }
        double size = value / POWERS_OF_TEN[markAt < 0 ? 0 : end - markAt - 1];
        return digits == 0 ? Double.NaN : negative ? -size : size;
    }

    /** Parses a number of any length and notation. Returns NaN if it is not a number. */
    public static double parse(String text, char mark) {
        // U+2212 is the typographic minus, which spreadsheets write in Nordic locales.
        String plain = text.replace(mark, '.').replace('\u2212', '-');
        boolean foreignPoint = mark != '.' && text.indexOf('.') >= 0;
        return !foreignPoint && NUMBER.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
    }
}
