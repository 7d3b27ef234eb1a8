package flywood.app.options;

import static java.util.Objects.requireNonNullElse;

import flywood.Scene;
import flywood.app.options.Values.Eye;
import flywood.app.options.Values.Size;
import flywood.internal.io.LengthUnit;
import flywood.internal.world.WorldState;
import flywood.play.actor.Actor;
import flywood.world.Camera;
import flywood.world.CoordinateSystem;
import flywood.world.World;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that place the camera and choose its lens. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CameraOptions {
    /** The longer side of a frame of 35 mm film. It corresponds to the longer side of the picture. */
    private static final double FILM_MILLIMETERS = 36;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z,HEADING,PITCH",
            description = "In the terrain's own units, with Z an elevation; degrees clockwise from grid north (the y"
                    + " axis), and up. Default: a good view.")
    private @Nullable Camera camera;

    @Option(
            names = "--eye",
            paramLabel = "X,Y,HEADING[,PITCH]",
            description = "A camera that stands on the ground. HEADING is clockwise from grid north.")
    private @Nullable Eye eye;

    @Option(names = "--eye-height", paramLabel = "METERS", description = "Above the ground. Default: 1.7.")
    private @Nullable Double eyeMeters;

    @Option(names = "--view", paramLabel = "NAME", description = "A viewpoint that was saved in a .forest file.")
    private @Nullable String viewpoint;

    @Option(names = "--fov", paramLabel = "DEGREES", description = "The vertical field of view. Default: 50.")
    private @Nullable Double fovDegrees;

    @Option(names = "--lens", paramLabel = "MM", description = "A focal length in place of --fov, for 35 mm film.")
    private @Nullable Double lensMillimeters;

    void check() {
        Usage.requireRange(command, "--fov", requireNonNullElse(fovDegrees, 1), 1, 179);
        Usage.requireRange(command, "--lens", requireNonNullElse(lensMillimeters, 50), 4, 2000);
        Usage.requireRange(command, "--eye-height", requireNonNullElse(eyeMeters, 0), 0, 100_000);
        if (Stream.of(camera, eye, viewpoint).filter(Objects::nonNull).count() > 1) {
            throw Usage.error(command, "--camera, --eye and --view each place the camera; give one of them");
        }
        if (fovDegrees != null && lensMillimeters != null) {
            throw Usage.error(command, "--fov and --lens both set the field of view; give one of them");
        }
        if (eyeMeters != null && eye == null) {
            throw Usage.error(command, "--eye-height needs --eye");
        }
    }

    /** Returns the scene's own camera, overridden by any position and lens that were asked for. */
    Camera in(Scene scene, Size size) {
        Camera view = placed(scene);
        if (lensMillimeters != null) {
            double frameHeight = FILM_MILLIMETERS * size.height() / Math.max(size.width(), size.height());
            return view.withFov(2 * Math.toDegrees(Math.atan(frameHeight / 2 / lensMillimeters)));
        }
        return fovDegrees == null ? view : view.withFov(fovDegrees);
    }

    private Camera placed(Scene scene) {
        World land = scene.world();
        CoordinateSystem own = land.coordinateSystem();
        if (eye != null) {
            double x = own.mapX(eye.x());
            double y = own.mapY(eye.y());
            Usage.requireOnLand(command, "--eye", land, x, y);
            double z = land.heightmap().heightAt(x, y) + requireNonNullElse(eyeMeters, Actor.EYE_METERS);
            return new Camera(x, y, z, eye.headingDegrees(), eye.pitchDegrees(), Camera.DEFAULT_FOV_DEGREES);
        }
        if (viewpoint != null) {
            Camera saved = land.viewpoints().get(viewpoint);
            if (saved == null) {
                throw Usage.error(
                        command,
                        "--view: there is no viewpoint '" + viewpoint + "' among "
                                + land.viewpoints().keySet());
            }
            return aboveGround("--view", saved, land);
        }
        return camera == null ? scene.camera() : aboveGround("--camera", own.toMap(camera), land);
    }

    /**
     * Throws if a perspective camera is under the ground. An orthographic view may start there, and then shows a
     * section.
     */
    private Camera aboveGround(String option, Camera view, World world) {
        double groundMeters = world.heightmap().heightAt(view.x(), view.y());
        boolean overLand = world.contains(view.x(), view.y())
                && !WorldState.of(world).cutout().covers(view.x(), view.y());
        if (view.z() >= groundMeters || view.orthographicMeters() > 0 || !overLand) {
            return view;
        }
        double unit = world.coordinateSystem().metersPerZ();
        throw Usage.error(
                command,
                String.format(
                        Locale.ROOT,
                        "%s: an elevation of %.2f is under the ground, which is at %.2f %s there; give --camera a higher"
                                + " Z, or stand on the ground with --eye X,Y,HEADING",
                        option,
                        view.z() / unit,
                        groundMeters / unit,
                        LengthUnit.describe(unit)));
    }

    boolean isPlaced() {
        return camera != null || eye != null || viewpoint != null;
    }

    boolean isChosen() {
        return isPlaced() || fovDegrees != null || lensMillimeters != null;
    }
}
