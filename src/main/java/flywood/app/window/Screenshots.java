package flywood.app.window;

import flywood.internal.gl.Pixels;
import flywood.internal.io.Images;
import flywood.internal.world.Image;
import flywood.io.BadFileException;
import flywood.ui.Notice;
import flywood.ui.Notice.Tone;
import flywood.ui.Screen;
import flywood.world.Camera;
import flywood.world.CoordinateSystem;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Saves screenshots in the working folder, in order and on another thread, so that frames are not delayed. */
final class Screenshots implements AutoCloseable {
    private final PrintWriter out;
    private final Consumer<Notice> tell;
    private boolean wanted;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    /**
     * Creates the queue.
     *
     * @param tell shows a notice; it is called on another thread
     */
    Screenshots(PrintWriter out, Consumer<Notice> tell) {
        this.out = out;
        this.tell = tell;
    }

    void want() {
        wanted = true;
    }

    boolean isWanted() {
        return wanted;
    }

    /** Saves the contents of the bound framebuffer. */
    void take(Screen screen, Camera view, CoordinateSystem own) {
        wanted = false;
        read(screen, view, own, () -> PictureNames.unusedIn(Path.of("")));
    }

    /** Saves a script's still in the same way, under the name that the script gives. */
    void takeStill(Screen screen, Camera view, CoordinateSystem own, String fileName) {
        read(screen, view, own, () -> PictureNames.unusedLike(Path.of(fileName)));
    }

    private void read(Screen screen, Camera view, CoordinateSystem own, Supplier<Path> name) {
        int width = screen.widthPixels();
        int height = screen.heightPixels();
        Image picture = new Image(width, height, Pixels.read(width, height));
        writing = writing.thenRunAsync(() ->
                write(picture, own.toOwn(view), own.decimals() - 1, name.get().toAbsolutePath()));
    }

    private void write(Image picture, Camera view, int decimals, Path file) {
        try {
            Images.write(picture, file);
        } catch (BadFileException e) {
            tell.accept(new Notice(Tone.ERROR, String.valueOf(e.getMessage())));
            return;
        }
        tell.accept(new Notice(Tone.NEWS, "Saved " + file));
        double heading = (view.headingDegrees() % 360 + 360) % 360;
        out.printf(
                Locale.ROOT,
                "%s  --camera %." + decimals + "f,%." + decimals + "f,%.2f,%.1f,%.1f%n",
                file,
                view.x(),
                view.y(),
                view.z(),
                heading,
                view.pitchDegrees());
    }

    /** Waits for the pictures that are still being written. */
    @Override
    public void close() {
        writing.join();
    }
}
