package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.io.Crs;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Rows of text under headings: what every format of tree list comes down to. */
interface Table {
    Path file();

    List<String> headings();

    /** Where the headings are, for messages. */
    default long headerLine() {
        return 1;
    }

    /** The coordinate system that the file states for its first two columns. */
    default Crs geometryCrs() {
        return Crs.UNKNOWN;
    }

    /** Whether it has the marks of a place where 1.234 may be a thousand and more. */
    default boolean mayGroupWithPoints() {
        return false;
    }

    /** Hands each row to {@code visitor} for as long as it returns true. It may be called any number of times. */
    void scan(Predicate<Fields> visitor);

    /** What a whole scan passed over. */
    List<String> notes();

    default BadFileException refusal(String problem) {
        return new BadFileException(file(), headerLine(), problem);
    }
}
