package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.*;

import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.ColorOverlayFilter;
import com.jme3.scene.Spatial.CullHint;
import flywood.world.Hit;
import flywood.world.Ray;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Needs a display. It leaves its pictures in target/. */
@DisabledOnOs(value = OS.MAC, disabledReason = "a window must open on the first thread, which JUnit keeps")
class CubeInTheWoodsTest {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;

    /** Takes pictures at one instant: of both, of the forest alone, of the cube alone, and of both through a filter. */
    private static final class Photographed extends CubeInTheWoods {
        final CompletableFuture<BufferedImage[]> pictures = new CompletableFuture<>();

        Photographed() {
            settings.setResolution(WIDTH, HEIGHT);
            setPauseOnLostFocus(false);
        }

        @Override
        public void update() {
            if (pictures.isDone()) {
                return;
            }
            rootNode.updateGeometricState();
            BufferedImage both = picture();
            cube.setCullHint(CullHint.Always);
            BufferedImage trees = picture();
            cube.setCullHint(CullHint.Never);
            viewPort.removeProcessor(forest);
            BufferedImage alone = picture();
            FilterPostProcessor filters = new FilterPostProcessor(assetManager);
            filters.addFilter(new ColorOverlayFilter(ColorRGBA.White));
            viewPort.addProcessor(forest);
            viewPort.addProcessor(filters);
            pictures.complete(new BufferedImage[] {both, trees, alone, picture()});
        }

        private BufferedImage picture() {
            renderManager.renderViewPort(viewPort, 0);
            int[] pixels = new int[WIDTH * HEIGHT];
            glReadPixels(0, 0, WIDTH, HEIGHT, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
            assertEquals(GL_NO_ERROR, glGetError());
            BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            for (int row = 0; row < HEIGHT; row++) {
                picture.setRGB(0, HEIGHT - 1 - row, WIDTH, 1, pixels, row * WIDTH, WIDTH);
            }
            return picture;
        }

        @Override
        public void handleError(String message, Throwable failure) {
            pictures.completeExceptionally(new AssertionError(message, failure));
        }

        int colorAt(BufferedImage picture, Vector3f place) {
            Vector3f pixel = cam.getScreenCoordinates(place);
            return picture.getRGB((int) pixel.x, HEIGHT - 1 - (int) pixel.y);
        }

        /** The northing of the tree that Flywood finds on the way from the eye to a place. */
        double treeTowards(Vector3f place) {
            Vector3d eye = onMap(cam.getLocation());
            return world.cast(new Ray(eye, onMap(place).sub(eye))).flatMap(Hit::tree).orElseThrow().y();
        }

        private static Vector3d onMap(Vector3f place) {
            return new Vector3d(place.x, -place.z, place.y);
        }
    }

    private static int green(BufferedImage picture, int x, int y) {
        return picture.getRGB(x, y) >> 8 & 0xff;
    }

    @Test
    void theCubeStandsBetweenTwoTrunks() throws Exception {
        Photographed app = new Photographed();
        new Thread(app::start).start();
        BufferedImage[] pictures;
        try {
            pictures = app.pictures.get(5, TimeUnit.MINUTES);
        } finally {
            app.stop(true);
        }
        BufferedImage both = pictures[0];
        BufferedImage trees = pictures[1];
        BufferedImage cube = pictures[2];
        ImageIO.write(both, "png", new File("target/both.png"));
        ImageIO.write(trees, "png", new File("target/trees.png"));
        ImageIO.write(pictures[3], "png", new File("target/filtered.png"));

        int empty = cube.getRGB(0, 0);
        int shown = 0;
        int hidden = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                assertEquals(green(both, x, y), green(pictures[3], x, y), 3, "a filter that does nothing");
                boolean covered = cube.getRGB(x, y) != empty;
                if (covered && both.getRGB(x, y) == cube.getRGB(x, y)) {
                    shown++;
                } else {
                    assertEquals(trees.getRGB(x, y), both.getRGB(x, y), "neither may change the other's colours");
                    hidden += covered ? 1 : 0;
                }
            }
        }
        assertTrue(hidden > 500 && shown > 2 * hidden, shown + " pixels of the cube show, and " + hidden + " do not");

        Vector3f nearTrunk = app.above(0.5f, -4, 1.5f);
        assertEquals(-4, app.treeTowards(nearTrunk), 0.01);
        assertNotEquals(empty, app.colorAt(cube, nearTrunk));
        assertEquals(app.colorAt(trees, nearTrunk), app.colorAt(both, nearTrunk));

        Vector3f farTrunk = app.above(-1, 5, 1.5f);
        assertEquals(5, app.treeTowards(farTrunk), 0.01);
        assertNotEquals(app.colorAt(trees, farTrunk), app.colorAt(both, farTrunk));
    }
}
