import com.google.gson.Gson;
import com.jme3.app.SimpleApplication;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.system.AppSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.opengl.GL11;

/**
 * jMonkeyEngine drawing an arena scene its usual way: an InstancedNode with per-instance frustum culling.
 * Unlit, with no terrain, shadows or sky: all in the peer's favour. Arguments: SCENE_DIR MODEL.glb VIEW,... FRAMES.
 */
public class JmePeer extends SimpleApplication {
    private final Path scene;
    private final Path model;
    private final double[] times;
    private final List<Map.Entry<String, List<Double>>> views;
    private final Map<String, Double> medianMs = new LinkedHashMap<>();
    private int frame = -1;

    @SuppressWarnings("unchecked")
    JmePeer(Path scene, Path model, List<String> names, int frames) throws IOException {
        super(new com.jme3.app.state.AppState[0]);
        this.scene = scene;
        this.model = model;
        times = new double[frames];
        views = new ArrayList<>(new Gson().fromJson(Files.readString(scene.resolve("views.json")), Map.class).entrySet());
        views.removeIf(view -> !names.contains(view.getKey()));
    }

    public static void main(String[] args) throws IOException {
        var settings = new AppSettings(true);
        settings.setResolution(1280, 720);
        settings.setVSync(false);
        settings.setAudioRenderer(null);
        var app = new JmePeer(Path.of(args[0]), Path.of(args[1]).toAbsolutePath(), List.of(args[2].split(",")), Integer.parseInt(args[3]));
        app.setSettings(settings);
        app.setShowSettings(false);
        app.setPauseOnLostFocus(false);
        app.start();
    }

    @Override
    public void simpleInitApp() {
        assetManager.registerLocator(model.getParent().toString(), FileLocator.class);
        Spatial tree = assetManager.loadModel(model.getFileName().toString());
        var bound = (BoundingBox) tree.getWorldBound();
        float modelHeight = bound.getCenter().y + bound.getYExtent();
        var parts = new ArrayList<Geometry>();
        tree.depthFirstTraversal(node -> {
            if (node instanceof Geometry part) {
                var unlit = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
                unlit.setTexture("ColorMap", part.getMaterial().getTextureParam("BaseColorMap").getTextureValue());
                unlit.setFloat("AlphaDiscardThreshold", 0.2f);
                unlit.setBoolean("UseInstancing", true);
                unlit.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
                part.setMaterial(unlit);
                parts.add(part);
            }
        });
        var forest = new InstancedNode("forest");
        try {
            String[] grid = Files.readString(scene.resolve("terrain.asc")).trim().split("\\s+");
            int n = Integer.parseInt(grid[1]);
            float cell = Float.parseFloat(grid[9]);
            for (String row : Files.readAllLines(scene.resolve("trees.csv")).stream().skip(1).toList()) {
                String[] field = row.split(",");
                float x = Float.parseFloat(field[0]), y = Float.parseFloat(field[1]);
                float ground = Float.parseFloat(grid[10 + (n - 1 - Math.round(y / cell)) * n + Math.round(x / cell)]);
                for (Geometry part : parts) {
                    var copy = new Geometry("", part.getMesh());
                    copy.setMaterial(part.getMaterial());
                    copy.setLocalTranslation(x, ground, -y);
                    copy.setLocalScale(Float.parseFloat(field[2]) / modelHeight);
                    copy.rotate(0, -Float.parseFloat(field[3]) * FastMath.DEG_TO_RAD, 0);
                    forest.attachChild(copy);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        forest.instance();
        rootNode.attachChild(forest);
    }

    @Override
    public void update() {
        if (medianMs.size() == views.size()) {
            return;
        }
        var view = views.get(medianMs.size());
        float[] v = new float[6];
        for (int i = 0; i < v.length; i++) {
            v[i] = view.getValue().get(i).floatValue();
        }
        cam.setFrustumPerspective(v[5], 1280f / 720, 0.5f, 60000);
        cam.setLocation(new Vector3f(v[0], v[2], -v[1]));
        cam.setRotation(new Quaternion().fromAngles(-v[4] * FastMath.DEG_TO_RAD, (180 - v[3]) * FastMath.DEG_TO_RAD, 0));
        long began = System.nanoTime();
        super.update();
        GL11.glFinish();
        if (frame >= 0) {
            times[frame] = (System.nanoTime() - began) / 1e6;
        }
        if (++frame == times.length) {
            Arrays.sort(times);
            medianMs.put(view.getKey(), Math.round(10 * times[times.length / 2]) / 10.0);
            frame = -1;
        }
        if (medianMs.size() == views.size()) {
            long heapMb = (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20;
            System.out.println(new Gson().toJson(Map.of(
                    "peer", "jMonkeyEngine InstancedNode", "renderer", GL11.glGetString(GL11.GL_RENDERER),
                    "medianMs", medianMs, "heapMb", heapMb)));
            stop();
        }
    }
}
