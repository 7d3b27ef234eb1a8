package flywood.app.window.files;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.util.tinyfd.TinyFileDialogs.ntinyfd_openFileDialog;
import static org.lwjgl.util.tinyfd.TinyFileDialogs.tinyfd_openFileDialog;
import static org.lwjgl.util.tinyfd.TinyFileDialogs.tinyfd_saveFileDialog;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryStack;

/** Shows the system's own file dialogs, if it has any. They block, so each runs on its own thread. */
public final class FileChooser implements AutoCloseable {
    /**
     * Passing this as a title asks tinyfd whether it has a graphical dialog. Without one it would prompt on the
     * terminal.
     */
    private static final String QUERY = "tinyfd_query";

    /**
     * tinyfd pastes its arguments into a shell command of fixed length, so only short arguments with safe characters
     * are passed to it.
     */
    private static final Pattern SHELL_SAFE = Pattern.compile("[\\p{L}\\p{N} ._/:-]{1,200}");

    /** Only one dialog may be open at a time, because tinyfd keeps its answers in static buffers. */
    private final AtomicBoolean busy = new AtomicBoolean();

    private volatile boolean wanted;
    private volatile boolean showing;

    /**
     * Shows a dialog and returns at once. Nothing happens if the system has no dialog, or one is already open.
     *
     * @param suggested where the dialog starts
     * @param chosen receives the files on another thread, or an empty list if the user cancelled
     */
    public void show(boolean toWrite, Path suggested, Consumer<List<String>> chosen) {
        if (busy.compareAndSet(false, true)) {
            wanted = true;
            Thread thread = new Thread(() -> ask(toWrite, shellSafe(suggested), chosen), "file dialog");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void ask(boolean toWrite, String start, Consumer<List<String>> chosen) {
        try {
            if (hasDialog() && wanted) {
                showing = true;
                String answer = toWrite
                        ? tinyfd_saveFileDialog("Save", start, null, null)
                        : tinyfd_openFileDialog("Open", start, null, null, true);
                List<String> names =
                        answer == null ? List.of() : toWrite ? List.of(answer) : List.of(answer.split("\\|", -1));
                chosen.accept(names);
            }
        } finally {
            showing = false;
            busy.set(false);
        }
    }

    /**
     * Closes a dialog whose answer is no longer needed, if it runs as a child process. The window starts no other
     * processes.
     */
    @Override
    public void close() {
        wanted = false;
        if (showing) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
        }
    }

    /**
     * Returns whether there is a graphical dialog. tinyfd answers with a pointer of 0 or 1, which must not be read as
     * text.
     */
    private static boolean hasDialog() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return ntinyfd_openFileDialog(memAddress(stack.UTF8(QUERY)), NULL, 0, NULL, NULL, 0) != NULL;
        }
    }

    /** Returns the path as text, or an empty string if a shell might interpret any of it. */
    static String shellSafe(Path path) {
        String text = path + (Files.isDirectory(path) ? File.separator : "");
        return SHELL_SAFE.matcher(text.replace(File.separatorChar, '/')).matches() ? text : "";
    }
}
