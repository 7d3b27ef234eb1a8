package flywood.app.window;

import flywood.gl.Pixels;
import flywood.io.BadFileException;
import flywood.io.Images;
import flywood.ui.Notice;
import flywood.ui.Notice.Tone;
import flywood.ui.Screen;
import flywood.world.Camera;
import flywood.world.Image;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Saves pictures of the window in the working folder, one after another, without holding up the frames. */
final class Screenshots implements AutoCloseable {
    private final PrintWriter out;
    private final Consumer<Notice> tell;
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    /** @param tell is called on another thread */
    Screenshots(PrintWriter out, Consumer<Notice> tell) {
        this.out = out;
        this.tell = tell;
    }

    /** Reads the bound framebuffer. */
    void take(Screen screen, Camera view) {
        int width = screen.widthPixels();
        int height = screen.heightPixels();
        Image picture = new Image(width, height, Pixels.read(width, height));
        writing = writing.thenRunAsync(() -> write(picture, view));
    }

    private void write(Image picture, Camera view) {
        Path file = PictureNames.unusedIn(Path.of("")).toAbsolutePath();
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
                "%s  --camera %.2f,%.2f,%.2f,%.1f,%.1f%n",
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
