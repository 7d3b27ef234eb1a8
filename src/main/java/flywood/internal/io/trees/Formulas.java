package flywood.internal.io.trees;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running text as a formula, with the apostrophe that marks text there. */
final class Formulas {
    private static final String STARTS = "=+-@\t\r";

    /** A signed number, or a lone sign, is no formula. */
    private static final Pattern NUMBER = Pattern.compile("[+-]((\\d++([.,]\\d*+)?|[.,]\\d++)([eE][+-]?\\d++)?%?)?");

    private Formulas() {}

    static String escape(String text) {
        return isRisky(text) ? "'" + text : text;
    }

    /** Undoes {@link #escape}. */
    static String unescape(String text) {
        return text.startsWith("'") && isRisky(text.substring(1)) ? text.substring(1) : text;
    }

    /** Text that already looks escaped gets another apostrophe, so that it too comes back as it was. */
    private static boolean isRisky(String text) {
        int first = 0;
        while (first < text.length() && text.charAt(first) == '\'') {
            first++;
        }
        return first < text.length()
                && STARTS.indexOf(text.charAt(first)) >= 0
                && !NUMBER.matcher(text).matches();
    }
}
