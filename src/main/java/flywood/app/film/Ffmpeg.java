package flywood.app.film;

import flywood.internal.io.Messages;
import flywood.internal.io.OutputFiles;
import flywood.io.BadFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Writes an MP4 by piping raw frames to ffmpeg. An existing file is replaced only when the new one is complete. */
public final class Ffmpeg implements FrameSink {
    /** Players assume BT.709 and need 4:2:0. The codec is ffmpeg's own choice for MP4, which is x264 if it has that. */
    private static final String ENCODING = "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709"
            + " -color_primaries bt709 -color_trc bt709 -crf 18 -movflags +faststart -f mp4 -y";

    private final Path film;
    private final Path draft;
    private final Process process;
    private final CompletableFuture<String> errorOutput;
    /**
     * If the program is interrupted, ffmpeg must be stopped before its draft is deleted, or it may recreate the draft.
     */
    private final Thread onInterrupt = new Thread(this::discard);

    /** Starts ffmpeg. The width and height must be even. */
    public Ffmpeg(String program, Path film, int width, int height, int framesPerSecond) {
        OutputFiles.checkWritable(film);
        this.film = film;
        draft = OutputFiles.draftOf(film);
        String decoding = "-v error -f rawvideo -pix_fmt rgba -s " + width + "x" + height + " -r " + framesPerSecond;
        List<String> arguments = new ArrayList<>(List.of(program));
        arguments.addAll(List.of((decoding + " -i pipe:0 " + ENCODING).split(" ")));
        // Without the prefix, ffmpeg would take a colon in a folder's name to mean a protocol.
        arguments.add("file:" + draft.toAbsolutePath());
        try {
            process = new ProcessBuilder(arguments)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new BadFileException(
                    film,
                    "a film needs ffmpeg, and '" + program + "' could not be run; install it, say where it is with"
                            + " --ffmpeg, or give -o a folder to get the frames as pictures",
                    e);
        }
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        errorOutput = CompletableFuture.supplyAsync(this::readErrorOutput, task -> new Thread(task, "ffmpeg").start());
    }

    private String readErrorOutput() {
        try {
            return new String(process.getErrorStream().readAllBytes(), Charset.defaultCharset());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void add(int frame, Picture picture) {
        try {
            picture.writeRgba(process.getOutputStream());
        } catch (IOException e) {
            throw failure();
        }
    }

    @Override
    public Path still(String name) {
        return FrameSink.beside(film, name);
    }

    @Override
    public void finish() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw failure();
        }
        // Some versions exit with 0 after failing to write to a full disk, but all of them print an error.
        if (process.onExit().join().exitValue() != 0 || !errorOutput.join().isBlank()) {
            throw failure();
        }
        OutputFiles.replace(film, draft);
    }

    private BadFileException failure() {
        String said =
                errorOutput.join().lines().findFirst().map(Messages::quote).orElse("nothing");
        return new BadFileException(film, "ffmpeg could not make it, and said " + said);
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException e) {
            // The program is ending, and the hook has nothing left to do.
        }
    }

    private void discard() {
        process.destroyForcibly().onExit().join();
        draft.toFile().delete();
    }
}
