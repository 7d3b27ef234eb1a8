package flywood.app;

import static org.lwjgl.opengl.GL11C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL11C.glGetInteger;

import flywood.Scene;
import flywood.app.Values.Size;
import flywood.gl.Offscreen;
import flywood.io.BadFileException;
import flywood.io.Images;
import flywood.render.DrawSettings;
import flywood.render.ForestRenderer;
import flywood.ui.Figures;
import flywood.world.Image;
import flywood.world.Weather;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description = "Write a picture. Needs no display.",
        footer = {
            "",
            "Examples:",
            "  flywood render -o autumn.jpg --season autumn --time 17:30 --supersample 2",
            "  flywood render terrain.asc trees.csv --camera -120,40,310,90,-10 -o east.png"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    private static final int MAX_SUPERSAMPLE = 8;

    @Spec
    private CommandSpec command;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .png or .jpg file.")
    private Path output;

    @Option(names = "--supersample", paramLabel = "N", description = "N x N samples a pixel. Default: 1.")
    private int supersample = 1;

    @Mixin
    private ViewOptions view;

    @Override
    public Integer call() throws IOException {
        view.check();
        Values.requireRange(command, "--supersample", supersample, 1, MAX_SUPERSAMPLE);
        Images.checkWritable(output);
        for (Path input : view.world().inputs()) {
            if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                throw new BadFileException(output, "this is one of the inputs, so it will not be written over");
            }
        }
        CompletableFuture<Scene> opening = view.startOpening();
        try (HeadlessContext context = HeadlessContext.open()) {
            requireDriverFits(view.size());
            Scene scene = opening.join();
            command.commandLine()
                    .getErr()
                    .println("Drawing " + Figures.count(scene.world().treeCount()) + " trees on " + context.renderer());
            DrawSettings settings = view.settings().withResolutionScale(supersample);
            Images.write(picture(scene, settings, view.weather(), view.size()), output);
        }
        command.commandLine().getOut().println(output);
        return ExitCode.OK;
    }

    private void requireDriverFits(Size size) {
        int side = supersample * Math.max(size.width(), size.height());
        int limit = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (side > limit) {
            throw new ParameterException(
                    command.commandLine(),
                    "--size times --supersample is " + side + " pixels a side, and this driver draws at most " + limit);
        }
    }

    /** Needs a current context. */
    static Image picture(Scene scene, DrawSettings settings, Weather weather, Size size) {
        try (Offscreen target = new Offscreen(size.width(), size.height());
                ForestRenderer renderer = new ForestRenderer(scene.world())) {
            renderer.setWeather(weather);
            target.bind();
            renderer.draw(scene.camera(), size.width(), size.height(), settings);
            return new Image(size.width(), size.height(), target.readRgba());
        }
    }
}
