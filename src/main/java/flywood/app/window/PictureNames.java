package flywood.app.window;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Names for the pictures that the user did not name. */
public final class PictureNames {
    private PictureNames() {}

    /** The first of flywood-1.png, flywood-2.png... that is not taken. */
    public static Path unusedIn(Path folder) {
        return numbered(folder.resolve("flywood.png"));
    }

    /** The name itself, or if that is taken, the same with a number. */
    static Path unusedLike(Path wanted) {
        return Files.exists(wanted, LinkOption.NOFOLLOW_LINKS) ? numbered(wanted) : wanted;
    }

    private static Path numbered(Path plain) {
        for (int number = 1; ; number++) {
            Path file = plain.resolveSibling(
                    String.valueOf(plain.getFileName()).replaceFirst("\\.\\w+$", "-" + number + "$0"));
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }
}
