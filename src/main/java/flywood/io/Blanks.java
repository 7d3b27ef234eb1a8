package flywood.io;

/** What counts as white space. Text that has been through a web page or a word processor has more kinds than one. */
public final class Blanks {
    private Blanks() {}

    /** Control characters, every kind of space, and a byte order mark. */
    public static boolean has(int c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || Character.isISOControl(c) || c == '\uFEFF'));
    }

    /** With an ordinary space for each but the ends of lines. */
    public static String plain(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = has(chars[i]) && chars[i] != '\n' && chars[i] != '\r' ? ' ' : chars[i];
        }
        return new String(chars);
    }
}
