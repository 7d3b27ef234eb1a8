package example;

import com.jme3.math.Vector3f;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import flywood.render.DrawSettings;
import flywood.render.ForestRenderer;
import flywood.render.HostCamera;
import flywood.world.World;

/** Draws a world in a jMonkeyEngine viewport, just before the engine draws its own scene there. */
public final class ForestProcessor implements SceneProcessor {
    private final World world;
    private final float[] view = new float[16];
    private final float[] projection = new float[16];
    private ForestRenderer forest;
    private ViewPort viewPort;
    private boolean correctsGamma;
    private double seconds;

    public ForestProcessor(World world) {
        this.world = world;
    }

    @Override
    public void initialize(RenderManager manager, ViewPort viewPort) {
        forest = new ForestRenderer(world);
        this.viewPort = viewPort;
        correctsGamma = manager.getRenderer().isLinearizeSrgbImages();
    }

    @Override
    public boolean isInitialized() {
        return forest != null;
    }

    @Override
    public void preFrame(float secondsSinceLastFrame) {
        seconds += secondsSinceLastFrame;
    }

    @Override
    public void postQueue(RenderQueue queue) {
        // Filters have the scene drawn to a buffer of linear light.
        FrameBuffer target = viewPort.getOutputFrameBuffer();
        forest.setLinearOutput(correctsGamma && target != null && !target.isSrgb());

        Camera camera = viewPort.getCamera();
        camera.getViewMatrix().fillFloatArray(view, true);
        camera.getProjectionMatrix().fillFloatArray(projection, true);
        Vector3f eye = camera.getLocation();
        forest.setTime(seconds);
        forest.draw(HostCamera.yUp(eye.x, eye.y, eye.z, view, projection), DrawSettings.TUNED);
    }

    @Override
    public void cleanup() {
        if (forest != null) {
            forest.close();
            forest = null;
        }
    }

    @Override
    public void reshape(ViewPort viewPort, int width, int height) {}

    @Override
    public void postFrame(FrameBuffer out) {}

    @Override
    public void setProfiler(AppProfiler profiler) {}
}
