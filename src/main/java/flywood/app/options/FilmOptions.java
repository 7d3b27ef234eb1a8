package flywood.app.options;

import flywood.app.film.Frames;
import flywood.play.script.Script;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which frames of which script to draw. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class FilmOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--script", paramLabel = "FILE", description = "A tour or a recording to play.")
    private @Nullable Path script;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second. Default: 30.")
    private int framesPerSecond = 30;

    @Option(names = "--frames", paramLabel = "FIRST-LAST", description = "Only these frames, or one, counted from 0.")
    private @Nullable String range;

    @Option(names = "--part", paramLabel = "K/N", description = "Only the Kth of N equal runs of frames.")
    private @Nullable String part;

    @Option(names = "--ffmpeg", paramLabel = "PROGRAM", description = "Where ffmpeg is, if not on the PATH.")
    private String ffmpeg = "ffmpeg";

    public void check() {
        Usage.requireRange(command, "--fps", framesPerSecond, 1, 240);
        if (script == null && choosesFrames()) {
            throw Usage.error(command, "--frames and --part need a --script");
        }
    }

    public Optional<Path> script() {
        return Optional.ofNullable(script);
    }

    public String ffmpeg() {
        return ffmpeg;
    }

    public boolean choosesFrames() {
        return range != null || part != null;
    }

    public Frames frames(Script compiled) {
        Frames frames = Frames.of(compiled, framesPerSecond);
        if (range != null) {
            Matcher ends = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?").matcher(range);
            int first = ends.matches() ? Integer.parseInt(ends.group(1)) : -1;
            int last = first < 0 || ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
            if (first < 0 || last < first || first > frames.last()) {
                throw Usage.error(
                        command,
                        "--frames must be one frame or a range within 0-" + frames.last() + ", not '" + range + "'");
            }
            // A render farm hands out runs of equal length, so its last run may reach past the end.
            frames = frames.between(first, Math.min(last, frames.last()));
        }
        if (part != null) {
            Matcher numbers = Pattern.compile("([1-9]\\d{0,8})/([1-9]\\d{0,8})").matcher(part);
            int parts = numbers.matches() ? Integer.parseInt(numbers.group(2)) : 0;
            if (parts == 0 || Integer.parseInt(numbers.group(1)) > parts || parts > frames.count()) {
                throw Usage.error(
                        command,
                        "--part must be like 2/8: from 1 to the number of parts, of which there can be "
                                + frames.count() + " at most; not '" + part + "'");
            }
            frames = frames.part(Integer.parseInt(numbers.group(1)), parts);
        }
        return frames;
    }
}
