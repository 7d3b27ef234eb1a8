package flywood.render;

import static flywood.render.Pictures.assertAlike;
import static flywood.render.Pictures.assertIdentical;
import static flywood.render.Pictures.assertUnlike;
import static flywood.render.Pictures.crop;
import static flywood.render.Pictures.rgb;
import static flywood.render.Studio.FULL;
import static flywood.render.Studio.HEIGHT;
import static flywood.render.Studio.PLAIN;
import static flywood.render.Studio.WIDTH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import flywood.app.compare.PictureDifference;
import flywood.internal.gl.Offscreen;
import flywood.internal.gl.OnGlThread;
import flywood.internal.visibility.Lands;
import flywood.internal.world.Image;
import flywood.world.Block;
import flywood.world.Camera;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(OnGlThread.class)
class ProjectionsTest {
    private static Image profile(double treeNorth) {
        World world = Stands.world(Lands.level(1024), List.of(Tree.of(Stands.SPRUCE, 0, treeNorth, 20, 0)));
        return Studio.firstPicture(world, Camera.orthographic(0, 0, 10, 0, 0, 30), PLAIN);
    }

    @Test
    void aProfileIsToScaleAtAnyDistanceAndShowsEarthBelowTheGround() {
        Image near = profile(10);
        assertAlike("near and far in profile", near, profile(400));
        int top = IntStream.range(0, HEIGHT)
                .filter(y -> IntStream.range(0, WIDTH).anyMatch(x -> rgb(near, x, y) != Pictures.SKY))
                .findFirst()
                .orElseThrow();
        assertEquals(5 * HEIGHT / 30.0, top, 2);
        assertEquals(Pictures.SKY, rgb(near, 0, 25 * HEIGHT / 30 - 1));
        assertNotEquals(Pictures.SKY, rgb(near, 0, 25 * HEIGHT / 30));
        assertEquals(Pictures.SKY, rgb(profile(-10), WIDTH / 2, HEIGHT / 2), "a tree behind the plane");
    }

    @Test
    void aPlanShowsATreeAndItsShadowWhereTheyAre() {
        Camera plan = Camera.orthographic(0, 0, 60, 0, -90, HEIGHT);
        World world = new World(Lands.level(512));
        Image bare = Studio.firstPicture(world, plan, FULL);
        world.add(Tree.of(Stands.BEECH, 100, 50, 20, 0));
        try (Studio studio = new Studio(world)) {
            var sun = studio.setHour(16);
            Image planted = studio.picture(plan, FULL);
            int x = WIDTH / 2 + 100;
            int y = HEIGHT / 2 - 50;
            int shadeX = x - Math.round(12 * sun.x() / sun.z());
            int shadeY = y + Math.round(12 * sun.y() / sun.z());
            assertUnlike("a crown in plan", crop(bare, x - 3, y - 3, 6, 6), crop(planted, x - 3, y - 3, 6, 6));
            Pictures.check(
                    Pictures.luminance(planted, shadeX, shadeY)
                            < 0.7 * Pictures.luminance(planted, shadeX, shadeY + 30),
                    "a shadow in plan",
                    bare,
                    planted);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTileIsItsPartOfTheWholePicture(boolean orthographic) {
        World world = Stands.world(Lands.level(512), Stands.square(0, 60, 12, 8, Stands.SPRUCE, Stands.BEECH));
        for (int i = 0; i < world.heightmap().columns() * world.heightmap().rowAt(0); i++) {
            world.setTile(i % world.heightmap().columns(), i / world.heightmap().columns(), Terrain.RIVER);
        }
        Camera camera = orthographic ? Camera.orthographic(0, -80, 50, 0, -25, 80) : new Camera(0, -60, 8, 0, -3, 50);
        try (Studio studio = new Studio(world);
                Offscreen target = new Offscreen(128, 96)) {
            Image whole = studio.picture(camera, FULL);
            target.bind();
            studio.renderer.drawTile(camera, WIDTH, HEIGHT, new Block(160, 16, 287, 111), FULL);
            Image inside = crop(new Image(128, 96, target.readRgba()), 2, 2, 124, 92);
            Image expected = crop(whole, 162, HEIGHT - 110, 124, 92);
            // The edges of a few leaves round the other way.
            Pictures.check(PictureDifference.of(inside, expected).max() < 0.5, "a tile", expected, inside);
            assertIdentical("the whole after a tile", whole, studio.picture(camera, FULL));
        }
    }
}
