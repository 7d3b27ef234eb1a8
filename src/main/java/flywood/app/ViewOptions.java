package flywood.app;

import static java.util.Objects.requireNonNullElse;

import flywood.Scene;
import flywood.app.Values.Size;
import flywood.app.Values.Switch;
import flywood.app.Values.TimeOfDay;
import flywood.app.window.Lesson;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Detail;
import flywood.render.DrawSettings.Draw;
import flywood.render.DrawSettings.Look;
import flywood.world.Camera;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that draws: a world, and how to look at it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ViewOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Mixin
    private WorldOptions world;

    @Option(names = "--draw", paramLabel = "instanced|naive", description = "One call a batch, or one call a tree.")
    private @Nullable Draw draw;

    @Option(names = "--cull", paramLabel = "on|off", description = "Skip what cannot be seen.")
    private @Nullable Switch cull;

    @Option(
            names = "--detail",
            paramLabel = "auto|full",
            description = "Detail by size on screen, or the full mesh for every tree.")
    private @Nullable Detail detail;

    @Option(
            names = "--look",
            paramLabel = "full|plain",
            description = "Everything, or only ground and trees under a fixed sun.")
    private @Nullable Look look;

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z,HEADING,PITCH",
            description = "In the terrain's own units; degrees clockwise from north, and up. Default: a good view.")
    private @Nullable Camera camera;

    @Option(names = "--fov", paramLabel = "DEGREES", description = "The vertical field of view. Default: 50.")
    private double fovDegrees = Camera.DEFAULT_FOV_DEGREES;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels. Default: 1280x720.")
    private Size size = new Size(1280, 720);

    @Option(names = "--time", paramLabel = "HH:MM", description = "Local solar time.")
    private TimeOfDay time = new TimeOfDay(Weather.DEFAULT.hourOfDay());

    @Option(names = "--season", paramLabel = "SEASON", description = "spring, summer, autumn or winter.")
    private Season season = Weather.DEFAULT.season();

    @Option(names = "--wind", paramLabel = "M/S", description = "0 is still air and 20 a gale.")
    private double windMetersPerSecond = Weather.DEFAULT.windMetersPerSecond();

    void check() {
        world.check();
        Values.requireRange(command, "--fov", fovDegrees, 1, 179);
        Values.requireRange(command, "--wind", windMetersPerSecond, 0, 20);
        if (world.inLesson() && (cull == Switch.ON || detail == Detail.AUTO || look == Look.FULL)) {
            throw new ParameterException(
                    command.commandLine(), "--lesson always draws with --cull off, --detail full and --look plain");
        }
    }

    WorldOptions world() {
        return world;
    }

    /** Opens the scene on another thread, so that a context can come up meanwhile. Its notes go to standard error. */
    CompletableFuture<Scene> startOpening() {
        return CompletableFuture.supplyAsync(() -> {
            Scene scene = world.open();
            scene.notes().forEach(note -> command.commandLine().getErr().println("note: " + note));
            return aimed(scene);
        });
    }

    /** The world that was asked for, grown with another number of trees. */
    Scene openForest(int trees) {
        return aimed(world.openForest(trees));
    }

    /** The scene as seen from the camera and through the lens that were asked for. */
    private Scene aimed(Scene scene) {
        Camera view = camera == null
                ? scene.camera()
                : scene.world().coordinateSystem().toMap(camera);
        return scene.withCamera(view.withFov(fovDegrees));
    }

    boolean placesCamera() {
        return camera != null;
    }

    boolean choosesRung() {
        return draw != null || cull != null || detail != null;
    }

    DrawSettings settings() {
        DrawSettings base = world.inLesson() ? Lesson.SETTINGS : DrawSettings.TUNED;
        return base.withDraw(requireNonNullElse(draw, base.draw()))
                .withCull(cull == null ? base.cull() : cull == Switch.ON)
                .withDetail(requireNonNullElse(detail, base.detail()))
                .withLook(requireNonNullElse(look, base.look()));
    }

    /** The ladder is about geometry, which the cost of the full look's pixels would bury on a slow driver. */
    Look ladderLook() {
        return requireNonNullElse(look, Look.PLAIN);
    }

    Weather weather() {
        return new Weather(time.hours(), windMetersPerSecond, season);
    }

    Size size() {
        return size;
    }
}
