package flywood.app.film;

import flywood.internal.io.Images;
import flywood.internal.world.Image;
import flywood.io.BadFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/**
 * Writes a numbered PNG for each frame. A GPU draws many times faster than one core compresses, so several cores are
 * used.
 */
public final class FrameFolder implements FrameSink {
    private static final int MAX_WAITING_BYTES = 128 << 20;

    private final Path folder;
    private final Queue<CompletableFuture<?>> writes = new ArrayDeque<>();

    public FrameFolder(Path folder) {
        this.folder = folder;
    }

    public Path frame(int frame) {
        return folder.resolve(String.format(Locale.ROOT, "frame-%06d.png", frame));
    }

    @Override
    public Path still(String name) {
        return folder.resolve("still-" + name);
    }

    /** Creates the folder if it does not exist. */
    public void create() {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadFileException(folder, "this is a file, and frames need a folder");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw BadFileException.unwritable(folder, e);
        }
        Images.checkWritable(frame(0));
    }

    @Override
    public void add(int frame, Picture picture) {
        if (!picture.isOneStrip()) {
            picture.write(frame(frame));
            return;
        }
        Image image = picture.whole();
        writes.add(CompletableFuture.runAsync(() -> Images.write(image, frame(frame))));
        long most = Math.min(Runtime.getRuntime().availableProcessors(), MAX_WAITING_BYTES / image.sizeBytes());
        while (writes.size() > most) {
            writes.remove().join();
        }
    }

    @Override
    public void finish() {
        while (!writes.isEmpty()) {
            writes.remove().join();
        }
    }

    /**
     * Waits for the remaining writes, so that none is left half done. Their failures are ignored, because the run has
     * already failed.
     */
    @Override
    public void close() {
        writes.forEach(write -> write.exceptionally(failure -> null).join());
    }
}
