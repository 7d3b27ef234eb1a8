package flywood.internal.render.canopy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.visibility.View;
import flywood.world.Camera;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CanopyWindowsTest {
    private static View view(double fovDegrees, int width, int height) {
        Camera camera = new Camera(0, 0, 0, 0, 0, fovDegrees);
        return new View().setCamera(camera, camera, width, height, 0);
    }

    @Test
    void whateverIsSeenLiesInsideTheWindowThatIsReadForIt() {
        Random random = new Random(1);
        CanopyWindows windows = new CanopyWindows();
        for (int trial = 0; trial < 20_000; trial++) {
            View view = view(random.nextDouble(1, 60), random.nextInt(200, 4000), random.nextInt(200, 4000));
            if (trial % 2 == 0) {
                view.frameAs(new Matrix4f()
                        .translation(random.nextFloat(-1, 1), random.nextFloat(-1, 1), 0)
                        .mul(view.clipFromWorld()));
            }
            windows.fit(view);
            float texels = (float) Math.pow(2, random.nextDouble(16));
            Vector3f seen = view.rayFromScreen()
                    .transformDirection(new Vector3f(random.nextInt(-1, 2), random.nextInt(-1, 2), 1))
                    .normalize(texels);
            int level = Math.max(0, Math.getExponent((texels + windows.offsetTexels()) / windows.levelTexels()));
            float fromMiddle = seen.div(1 << level)
                    .fma(-windows.aheadTexels(level), view.forward())
                    .length();
            assertTrue(fromMiddle < CanopyWindows.RADIUS_TEXELS + 1, "trial " + trial + ": " + fromMiddle);
        }
    }

    @Test
    void anOrdinaryLensTurnsWithoutMovingAWindow() {
        CanopyWindows windows = new CanopyWindows();
        windows.fit(view(Camera.DEFAULT_FOV_DEGREES, 3840, 2160));
        assertEquals(0, windows.aheadTexels(1));
    }
}
