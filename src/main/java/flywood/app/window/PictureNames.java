package flywood.app.window;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Chooses file names for pictures that the user did not name. */
public final class PictureNames {
    private PictureNames() {}

    /** Returns the first of flywood-1.png, flywood-2.png... that is not taken. */
    public static Path unusedIn(Path folder) {
        return numbered(folder.resolve("flywood.png"));
    }

    /** Returns the wanted name, with a number added if that file exists. */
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
