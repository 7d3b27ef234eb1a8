package flywood.app;

import flywood.app.compare.PictureDifference;
import flywood.internal.io.Images;
import flywood.io.BadFileException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a {@link PictureDifference} as JSON. */
@Command(
        name = "compare",
        description = "Measure how far a picture is from its reference, in CIE76 colour differences (2.3 just shows).",
        footer = {
            "",
            "Example:",
            "  flywood render --trees 2000 -o fast.png",
            "  flywood render --trees 2000 --detail full --size 2560x1440 -o true.png",
            "  flywood compare fast.png true.png"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CompareCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "FAST", description = "The picture to judge.")
    private Path fast;

    @Parameters(index = "1", paramLabel = "REFERENCE", description = "The same size, or a whole multiple of it.")
    private Path reference;

    @Override
    public void run() {
        PictureDifference difference;
        try {
            difference = PictureDifference.of(Images.read(fast), Images.read(reference));
        } catch (IllegalArgumentException e) {
            throw new BadFileException(reference, String.valueOf(e.getMessage()), e);
        }
        command.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "{\"mean\": %.2f, \"worst\": %.2f, \"max\": %.2f, \"contrast\": %.2f}%n",
                        difference.mean(),
                        difference.worst(),
                        difference.max(),
                        difference.contrast());
    }
}
