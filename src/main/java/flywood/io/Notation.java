package flywood.io;

import java.util.regex.Pattern;

/** How a table writes its numbers. */
enum Notation {
    POINT('.', ","),
    COMMA(',', ".");

    final char mark;
    private final Pattern grouped;
    private final Pattern groupMark;

    Notation(char mark, String ownGroupMark) {
        this.mark = mark;
        String marks = "[" + ownGroupMark + " '\u2019\u00a0\u202f]";
        this.groupMark = Pattern.compile(marks);
        this.grouped = Pattern.compile("[+\u2212-]?[1-9]\\d{0,2}(" + marks + "\\d{3}){1,4}([" + mark + "]\\d*)?");
    }

    /** The number, which may have its thousands grouped; NaN if it is none in this notation. */
    double parse(String text) {
        return Decimals.parse(
                grouped.matcher(text).matches() ? groupMark.matcher(text).replaceAll("") : text, mark);
    }
}
