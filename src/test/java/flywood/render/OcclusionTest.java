package flywood.render;

import static flywood.render.Pictures.assertIdentical;
import static flywood.render.Studio.PLAIN;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.gl.OnGlThread;
import flywood.visibility.Lands;
import flywood.world.Camera;
import flywood.world.Image;
import flywood.world.SmallModels;
import flywood.world.World;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OnGlThread.class)
class OcclusionTest {
    @Test
    void treesBehindTreesAreLeftOutAndNoPixelChangesHoweverTheCameraJumps() {
        Random random = new Random(5);
        int inFrustum = 0;
        int drawn = 0;
        World world = Stands.world(Lands.level(768), Stands.square(0, 0, 150, 4.5, Stands.SPRUCE, Stands.BEECH));
        // These are still meshes where the others are impostors.
        Stands.square(0, 0, 20, 12, SmallModels.triangle("sail")).forEach(world::add);
        try (Studio studio = new Studio(world)) {
            for (int view = 0; view < 6; view++) {
                Camera camera = new Camera(
                        random.nextDouble(-20, 20),
                        random.nextDouble(-20, 20),
                        random.nextDouble(1, 12),
                        random.nextDouble(360),
                        random.nextDouble(-15, 15),
                        50);
                // Frozen culling keeps to the frustum and the land.
                Image all = studio.picture(camera, PLAIN.withCullFrom(camera));
                inFrustum += studio.renderer.stats().treesDrawn();
                // A renderer's first frame tests for it, however quick the driver is.
                try (Studio fresh = new Studio(world)) {
                    assertIdentical("among trees " + view, all, fresh.picture(camera, PLAIN));
                    drawn += fresh.renderer.stats().treesDrawn();
                }
            }
        }
        assertTrue(drawn < 0.75 * inFrustum, drawn + " drawn of " + inFrustum);
    }
}
