package flywood.app.window.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import flywood.internal.io.FileStamp;
import flywood.internal.io.OutputFiles;
import flywood.io.BadFileException;
import flywood.play.event.Event;
import flywood.ui.Dialog;
import flywood.ui.Dialog.Choice;
import flywood.ui.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a recording of play to a file. A recording that cannot be written is kept for another try. */
final class Recording {
    static final String EXTENSION = ".tour";

    private final Dialogs dialogs;
    private final Prompts prompts;
    private @Nullable Path file;
    /** The stamp of the file, from when the user chose it. */
    private FileStamp stamp = FileStamp.NO_FILE;

    private @Nullable String unwritten;
    private String whyUnwritten = "";

    Recording(Dialogs dialogs, Prompts prompts) {
        this.dialogs = dialogs;
        this.prompts = prompts;
    }

    /** Returns the file that was last chosen. */
    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /**
     * Starts or stops recording. The file is chosen before starting, so that a cancelled dialog cannot lose a
     * recording.
     */
    void toggle(Document document) {
        boolean wasRecording = document.game().isRecording();
        stop(document);
        if (isUnwritten()) {
            askWhereElse(document, () -> {});
        } else if (!wasRecording) {
            String text = "All that you do is written as a script, to play again or to render as a film.";
            prompts.toWrite(
                    "Record",
                    text,
                    "Start",
                    document.suggestion(EXTENSION),
                    document.saver().sources(),
                    chosen -> {
                        file = chosen;
                        stamp = FileStamp.of(chosen);
                        document.game().startRecording();
                    });
        }
    }

    /** Writes the recording, if one is being made. */
    void stop(Document document) {
        if (document.game().isRecording()) {
            String options =
                    document.answers().isEmpty() ? "" : "# The lists were read with " + document.answers() + "\n";
            unwritten = options + document.game().stopRecording();
            try {
                Path target = requireNonNull(file);
                if (stamp.isOutdated(target)) {
                    throw new BadFileException(target, "it has changed since the recording began");
                }
                write(document, target);
            } catch (BadFileException e) {
                whyUnwritten = Failures.sentenceFor(e);
            }
        }
    }

    boolean isUnwritten() {
        return unwritten != null;
    }

    /** Asks where else to write the recording, and runs {@code then} once it is written or discarded. */
    void askWhereElse(Document document, Runnable then) {
        Path suggested = document.suggestion(EXTENSION);
        Runnable elsewhere = () -> prompts.toWrite(
                "Save the recording", "", "Save", suggested, document.saver().sources(), chosen -> {
                    write(document, chosen);
                    then.run();
                });
        Runnable discard = () -> {
            unwritten = null;
            then.run();
        };
        dialogs.push(new Dialog.Question(
                "Save the recording elsewhere?",
                whyUnwritten,
                List.of(new Choice("Save as…", elsewhere), new Choice("Discard", discard), Prompts.CANCEL)));
    }

    private void write(Document document, Path target) {
        byte[] text = requireNonNull(unwritten).getBytes(UTF_8);
        OutputFiles.write(target, out -> out.write(text));
        unwritten = null;
        document.game().events().post(new Event.Saved(target.toString()));
    }
}
