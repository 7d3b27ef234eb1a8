package flywood.render;

import static flywood.render.Pictures.assertIdentical;
import static flywood.render.Studio.FULL;
import static flywood.render.Studio.PLAIN;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.app.compare.PictureDifference;
import flywood.internal.gl.OnGlThread;
import flywood.internal.visibility.Lands;
import flywood.internal.world.Image;
import flywood.world.Camera;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.util.List;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What moves with time and season. The views look down, so that no drifting cloud is in them. */
@ExtendWith(OnGlThread.class)
class MotionTest {
    private static final double HOUR = 16;

    private static Studio loneBeech() {
        return new Studio(Stands.world(Lands.level(256), List.of(Tree.of(Stands.BEECH, 0, 0, 20, 0))));
    }

    private static Image at(Studio studio, Camera camera, double seconds, DrawSettings settings) {
        studio.renderer.setTime(seconds);
        return studio.picture(camera, 128, 128, settings);
    }

    private static double changeInASecond(Studio studio, Camera camera, double wind) {
        studio.renderer.setWeather(new Weather(HOUR, wind, Season.SUMMER));
        return PictureDifference.of(at(studio, camera, 0, FULL), at(studio, camera, 1, FULL))
                .mean();
    }

    @Test
    void windMovesACrownAndItsShadow() {
        try (Studio studio = loneBeech()) {
            Vector3fc sun = studio.setHour(HOUR);
            Camera crown = Lands.lookingAt(0, 0, 15, 0, -40, 25, 25);
            Camera shadow = Lands.lookingAt(-19 * sun.x() / sun.z(), -19 * sun.y() / sun.z(), 0, 0, -90, 12, 35);
            for (Camera camera : List.of(crown, shadow)) {
                double still = changeInASecond(studio, camera, 0);
                double windy = changeInASecond(studio, camera, 15);
                assertTrue(
                        windy > 1 && windy > 5 * still,
                        camera + ": " + windy + " in the wind and " + still + " in still air");
            }
        }
    }

    @Test
    void thePlainLookHasNoWind() {
        try (Studio studio = loneBeech()) {
            studio.renderer.setWeather(new Weather(HOUR, 20, Season.SUMMER));
            Camera camera = Lands.lookingAt(0, 0, 15, 0, -40, 25, 25);
            assertIdentical("plain in a gale", at(studio, camera, 0, PLAIN), at(studio, camera, 1, PLAIN));
        }
    }

    @Test
    void waterFlowsInStillAirAndLandDoesNot() {
        World world = new World(Lands.shaped(256, 4, (x, y) -> 0.004 * y));
        try (Studio studio = new Studio(world)) {
            Camera camera = Lands.lookingAt(0, 0, 0, 260, -30, 8, 30);
            double land = changeInASecond(studio, camera, 0);
            for (int tile = 0; tile < 65 * 65; tile++) {
                world.setTile(tile % 65, tile / 65, Terrain.RIVER);
            }
            double water = changeInASecond(studio, camera, 0);
            assertTrue(water > 0.3 && water > 5 * land, water + " on water and " + land + " on land");
        }
    }

    @Test
    void winterLeavesTwigsAndSummerBringsTheLeavesBack() {
        try (Studio studio = loneBeech()) {
            Camera camera = Lands.lookingAt(0, 0, 14, 0, 10, 40, 25);
            DrawSettings painted = FULL.withColorByLevel(true);
            Image summer = at(studio, camera, 0, painted);
            Image none = at(studio, camera, 0, painted.withTreeLimit(0));
            studio.renderer.setWeather(new Weather(Weather.DEFAULT.hourOfDay(), 0, Season.WINTER));
            double bare = PictureDifference.of(
                            at(studio, camera, 0, painted), at(studio, camera, 0, painted.withTreeLimit(0)))
                    .mean();
            double share = bare / PictureDifference.of(summer, none).mean();
            assertTrue(share > 0.15 && share < 0.7, "a bare tree hides " + share + " of what it does in leaf");
            studio.setHour(Weather.DEFAULT.hourOfDay());
            assertIdentical("summer again", summer, at(studio, camera, 0, painted));
        }
    }
}
