package flywood.app.window;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Names for the pictures that the user did not name. */
public final class PictureNames {
    private PictureNames() {}

    /** The first of flywood-1.png, flywood-2.png... that is not taken. */
    public static Path unusedIn(Path folder) {
        for (int number = 1; ; number++) {
            Path file = folder.resolve("flywood-" + number + ".png");
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }
}
