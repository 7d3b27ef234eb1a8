package flywood.internal.io;

/** Recognises white space, including the unusual kinds that web pages and word processors add to text. */
public final class Whitespace {
    private Whitespace() {}

    /** Returns whether a character is a control character, any kind of space, or a byte order mark. */
    public static boolean matches(int c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || Character.isISOControl(c) || c == '\uFEFF'));
    }

    /** Replaces every kind of white space, except line ends, with an ordinary space. */
    public static String normalize(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = matches(chars[i]) && chars[i] != '\n' && chars[i] != '\r' ? ' ' : chars[i];
        }
        return new String(chars);
    }
}
