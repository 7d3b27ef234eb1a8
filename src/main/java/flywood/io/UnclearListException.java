package flywood.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Thrown when a tree list can be read only after the user has explained it. It carries what a dialog needs in order to
 * ask.
 */
public final class UnclearListException extends BadFileException {
    private static final long serialVersionUID = 1;

    /**
     * What is unclear, and how the list was read so far.
     *
     * @param file the one that the answer is for, as it was given; for a step of a simulation that is its index
     * @param problem a sentence that names no option of the command line
     * @param headings empty if the text could not be decoded
     * @param rows the first few, each with a value for every heading
     * @param columns the heading that each quantity was taken from, by its name in {@link ReadOptions#columns()};
     *     a quantity's second heading is under its name and " 2", and so on
     * @param units the unit that each quantity was taken in, by the same names
     * @param suggested the options that the list was read with, and the likely answer if there is one
     */
    public record Question(
            Path file,
            String problem,
            List<String> headings,
            List<List<String>> rows,
            Map<String, String> columns,
            Map<String, String> units,
            ReadOptions suggested) {}

    private final transient Question question;

    /** Creates an exception whose message is "file, line N: problem; remedy". */
    public UnclearListException(Question question, Path file, long line, String remedy) {
        super(file, line, question.problem() + "; " + remedy);
        this.question = question;
    }

    /** Returns what to ask the user. Open the list again with the answer as its {@link ReadOptions}. */
    public Question question() {
        return question;
    }
}
