package flywood.internal.io;

import java.util.List;
import java.util.Random;

/** Spoils a text file a little, to see what its reader makes of it. */
public final class Damage {
    private static final List<String> PIECES = List.of(
            "", " ", "\n", "\r", "\t", ",", ";", "\"", ".", "-", "0", "9", "e99", "e-400", "e999", "#", "nan", "\0");

    private Damage() {}

    public static String to(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(damaged.length());
            damaged.replace(at, at + random.nextInt(2), PIECES.get(random.nextInt(PIECES.size())));
        }
        return damaged.toString();
    }
}
