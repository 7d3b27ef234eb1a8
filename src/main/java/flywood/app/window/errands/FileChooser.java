package flywood.app.window.errands;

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

/** The system's own dialogs for files, where it has any. They block, so each runs on a thread of its own. */
public final class FileChooser implements AutoCloseable {
    /** As a title, this asks tinyfd whether it has a graphical dialog. Without one it would prompt on the terminal. */
    private static final String QUERY = "tinyfd_query";

    /** tinyfd pastes its arguments into a shell command of fixed length, so only short and harmless ones reach it. */
    private static final Pattern HARMLESS = Pattern.compile("[\\p{L}\\p{N} ._/:-]{1,200}");

    /** tinyfd keeps its answers in static buffers. */
    private final AtomicBoolean busy = new AtomicBoolean();

    private volatile boolean wanted;
    private volatile boolean showing;

    /**
     * Returns at once. Nothing more happens if the system has no dialog, or one is open already.
     *
     * @param suggested where the dialog starts
     * @param chosen gets the files, or none if the user cancelled, on another thread
     */
    public void show(boolean toWrite, Path suggested, Consumer<List<String>> chosen) {
        if (busy.compareAndSet(false, true)) {
            wanted = true;
            Thread thread = new Thread(() -> ask(toWrite, harmless(suggested), chosen), "file dialog");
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

    /** Closes a dialog whose answer is no longer needed, where it is another program. The window starts no others. */
    @Override
    public void close() {
        wanted = false;
        if (showing) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
        }
    }

    /** The answer is a pointer of 0 or 1, which must not be read as text. */
    private static boolean hasDialog() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return ntinyfd_openFileDialog(memAddress(stack.UTF8(QUERY)), NULL, 0, NULL, NULL, 0) != NULL;
        }
    }

    /** The path, or nothing if a shell might read more than a path in it. */
    static String harmless(Path path) {
        String text = path + (Files.isDirectory(path) ? File.separator : "");
        return HARMLESS.matcher(text.replace(File.separatorChar, '/')).matches() ? text : "";
    }
}
