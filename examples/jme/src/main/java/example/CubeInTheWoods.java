package example;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import flywood.Flywood;
import flywood.ModelCache;
import flywood.world.Area;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;

/** jMonkeyEngine's own cube, standing between two of Flywood's trees. WASD and the mouse fly. */
public class CubeInTheWoods extends SimpleApplication {
    final World world = Flywood.grow(Heightmap.of(-200, -200, 400, 400, 2, CubeInTheWoods::hills), 4000, 1).world();
    final ForestProcessor forest = new ForestProcessor(world);
    final Geometry cube = new Geometry("cube", new Box(1.5f, 1.5f, 1.5f));

    CubeInTheWoods() {
        super(new FlyCamAppState());
        AppSettings wanted = new AppSettings(true);
        wanted.setRenderer(AppSettings.LWJGL_OPENGL33);
        wanted.setResolution(960, 540);
        wanted.setResizable(true);
        wanted.setAudioRenderer(null);
        setSettings(wanted);
        setShowSettings(false);
    }

    public static void main(String[] args) {
        new CubeInTheWoods().start();
    }

    private static double hills(double x, double y) {
        return 6 * Math.sin(x / 50) * Math.sin(y / 70);
    }

    @Override
    public void simpleInitApp() {
        world.changeTrees(Area.circle(0, -5, 12), tree -> null);
        TreeModel pine = new ModelCache().variants("pine").get(0);
        world.add(Tree.of(pine, 0.5, -4, 24, 0));
        world.add(Tree.of(pine, -1, 5, 24, 90));
        viewPort.addProcessor(forest);

        Material paint = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        paint.setBoolean("UseMaterialColors", true);
        paint.setColor("Diffuse", ColorRGBA.Red);
        paint.setColor("Ambient", ColorRGBA.Red);
        cube.setMaterial(paint);
        cube.setLocalTranslation(above(0, 0, 1.5f));
        cube.rotate(0, 0.6f, 0);
        rootNode.attachChild(cube);
        rootNode.addLight(new DirectionalLight(new Vector3f(0.8f, -0.5f, -0.3f).normalize()));
        rootNode.addLight(new AmbientLight(ColorRGBA.DarkGray));

        cam.setFrustumPerspective(50, (float) cam.getWidth() / cam.getHeight(), 0.1f, 2000);
        cam.setLocation(above(0, -12, 1.7f));
        cam.lookAt(above(0, 0, 3), Vector3f.UNIT_Y);
        flyCam.setMoveSpeed(10);
    }

    /** A map position in the engine's axes, where y is up and z is south. */
    Vector3f above(float east, float north, float meters) {
        return new Vector3f(east, (float) world.heightmap().heightAt(east, north) + meters, -north);
    }

    @Override
    public void destroy() {
        viewPort.removeProcessor(forest);
        super.destroy();
    }
}
