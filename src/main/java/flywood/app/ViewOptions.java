package flywood.app;

import static java.util.Objects.requireNonNullElse;

import flywood.Scene;
import flywood.app.Values.Eye;
import flywood.app.Values.Size;
import flywood.app.Values.Switch;
import flywood.app.Values.TimeOfDay;
import flywood.app.window.Lesson;
import flywood.io.Progress;
import flywood.play.Actor;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Detail;
import flywood.render.DrawSettings.Draw;
import flywood.render.DrawSettings.Look;
import flywood.world.Camera;
import flywood.world.CoordinateSystem;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that draws: a world, and how to look at it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ViewOptions {
    private static final int MAX_SIDE_PIXELS = 16_384;
    /** The longer side of a frame of 35 mm film, which stands for the longer side of the picture. */
    private static final double FILM_MILLIMETERS = 36;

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

    @Option(names = "--eye", paramLabel = "X,Y,HEADING[,PITCH]", description = "A camera that stands on the ground.")
    private @Nullable Eye eye;

    @Option(names = "--eye-height", paramLabel = "METERS", description = "Above the ground. Default: 1.7.")
    private @Nullable Double eyeMeters;

    @Option(names = "--view", paramLabel = "NAME", description = "A viewpoint that was saved in a .forest file.")
    private @Nullable String viewpoint;

    @Option(names = "--fov", paramLabel = "DEGREES", description = "The vertical field of view. Default: 50.")
    private @Nullable Double fovDegrees;

    @Option(names = "--lens", paramLabel = "MM", description = "A focal length in place of --fov, for 35 mm film.")
    private @Nullable Double lensMillimeters;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels. Default: 1280x720.")
    private Size size = new Size(1280, 720);

    @Option(names = "--time", paramLabel = "HH:MM", description = "Local solar time.")
    private @Nullable TimeOfDay time;

    @Option(names = "--season", paramLabel = "SEASON", description = "spring, summer, autumn or winter.")
    private @Nullable Season season;

    @Option(names = "--wind", paramLabel = "M/S", description = "0 is still air and 20 a gale.")
    private @Nullable Double windMetersPerSecond;

    void check() {
        check(MAX_SIDE_PIXELS);
    }

    void check(int maxSidePixels) {
        world.check();
        Values.requireRange(
                command, "each side of --size WIDTHxHEIGHT", Math.max(size.width(), size.height()), 1, maxSidePixels);
        Values.requireRange(command, "--fov", requireNonNullElse(fovDegrees, 1), 1, 179);
        Values.requireRange(command, "--lens", requireNonNullElse(lensMillimeters, 50), 4, 2000);
        Values.requireRange(command, "--eye-height", requireNonNullElse(eyeMeters, 0), 0, 100_000);
        Values.requireRange(command, "--wind", requireNonNullElse(windMetersPerSecond, 0), 0, 20);
        if (Stream.of(camera, eye, viewpoint).filter(Objects::nonNull).count() > 1) {
            throw refusal("--camera, --eye and --view each place the camera; give one of them");
        }
        if (fovDegrees != null && lensMillimeters != null) {
            throw refusal("--fov and --lens both set the field of view; give one of them");
        }
        if (eyeMeters != null && eye == null) {
            throw refusal("--eye-height needs --eye");
        }
        if (world.inLesson() && (cull == Switch.ON || detail == Detail.AUTO || look == Look.FULL)) {
            throw refusal("--lesson always draws with --cull off, --detail full and --look plain");
        }
    }

    WorldOptions world() {
        return world;
    }

    /** Opens the scene on another thread, so that a context can come up meanwhile. Its notes go to standard error. */
    CompletableFuture<Scene> startOpening() {
        return startOpening(Progress.NONE);
    }

    CompletableFuture<Scene> startOpening(Progress alsoTold) {
        return CompletableFuture.supplyAsync(() -> {
            Scene scene = world.open(alsoTold);
            scene.notes().forEach(note -> command.commandLine().getErr().println("note: " + note));
            return aimed(scene);
        });
    }

    /** The world that was asked for, grown with another number of trees. */
    Scene openForest(int trees) {
        return aimed(world.openForest(trees));
    }

    /** The scene with whatever camera, lens and weather were asked for in place of its own. */
    private Scene aimed(Scene scene) {
        Camera view = camera(scene);
        if (lensMillimeters != null) {
            double frameHeight = FILM_MILLIMETERS * size.height() / Math.max(size.width(), size.height());
            view = view.withFov(2 * Math.toDegrees(Math.atan(frameHeight / 2 / lensMillimeters)));
        }
        scene.world().setWeather(weatherOver(scene.world().weather()));
        return scene.withCamera(fovDegrees == null ? view : view.withFov(fovDegrees));
    }

    private Camera camera(Scene scene) {
        World land = scene.world();
        CoordinateSystem own = land.coordinateSystem();
        if (eye != null) {
            double x = own.mapX(eye.x());
            double y = own.mapY(eye.y());
            Values.requireOnLand(command, "--eye", land, x, y);
            double z = land.heightmap().heightAt(x, y) + requireNonNullElse(eyeMeters, Actor.EYE_METERS);
            return new Camera(x, y, z, eye.headingDegrees(), eye.pitchDegrees(), Camera.DEFAULT_FOV_DEGREES);
        }
        if (viewpoint != null) {
            Camera saved = land.viewpoints().get(viewpoint);
            if (saved == null) {
                throw refusal("--view: there is no viewpoint '" + viewpoint + "' among "
                        + land.viewpoints().keySet());
            }
            return saved;
        }
        return camera == null ? scene.camera() : own.toMap(camera);
    }

    boolean placesCamera() {
        return camera != null || eye != null || viewpoint != null;
    }

    boolean choosesCamera() {
        return placesCamera() || fovDegrees != null || lensMillimeters != null;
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

    /** For a world that has none of its own. An opened scene's world already has the weather that was asked for. */
    Weather weather() {
        return weatherOver(Weather.DEFAULT);
    }

    private Weather weatherOver(Weather saved) {
        return new Weather(
                time == null ? saved.hourOfDay() : time.hours(),
                requireNonNullElse(windMetersPerSecond, saved.windMetersPerSecond()),
                requireNonNullElse(season, saved.season()));
    }

    private ParameterException refusal(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    Size size() {
        return size;
    }
}
