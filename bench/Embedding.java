import static org.lwjgl.opengl.GL33C.*;

import flywood.Flywood;
import flywood.Scene;
import flywood.app.HeadlessContext;
import flywood.internal.gl.Framebuffer;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.Texture;
import flywood.render.DrawSettings;
import flywood.render.ForestRenderer;
import flywood.render.HostCamera;
import flywood.world.Area;
import flywood.world.Camera;
import flywood.world.Tree;
import flywood.world.World;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import org.joml.Matrix4f;

/** Times the calls of a program that embeds the library, at 1280x720. Argument: TREES. */
public class Embedding {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int FRAMES = 9;
    private static final int QUERIES = 20_001;
    private static final Random RANDOM = new Random(1);

    /** Keeps the compiler from dropping a query. */
    static double sink;

    public static void main(String[] args) {
        Scene scene = once("generate", () -> Flywood.generate(Integer.parseInt(args[0]), 2));
        try (HeadlessContext context = HeadlessContext.open();
                Texture color = Texture.of2d(new Gpu(), Texture.Format.RGBA8, WIDTH, HEIGHT, 1);
                Framebuffer target = new Framebuffer(new Gpu(), WIDTH, HEIGHT)) {
            target.withColor(color).withDepth();
            glViewport(0, 0, WIDTH, HEIGHT);
            draw(scene.world(), scene.camera());
        }
        query(scene.world());
    }

    private static void draw(World world, Camera eye) {
        Matrix4f view = new Matrix4f()
                .rotateX((float) Math.toRadians(-90 - eye.pitchDegrees()))
                .rotateZ((float) Math.toRadians(eye.headingDegrees()));
        Matrix4f lens =
                new Matrix4f().perspective((float) Math.toRadians(eye.fovDegrees()), (float) WIDTH / HEIGHT, 0.1f, 5000);
        HostCamera host = HostCamera.zUp(eye.x(), eye.y(), eye.z(), view.get(new float[16]), lens.get(new float[16]));
        try (ForestRenderer forest = once("a new renderer", () -> new ForestRenderer(world))) {
            Runnable frame = () -> {
                glClear(GL_DEPTH_BUFFER_BIT);
                forest.draw(host, DrawSettings.TUNED);
                glFinish();
            };
            median("the first frame", 1, frame);
            median("a frame, with the host's depth", FRAMES, frame);
            median("a frame, without", FRAMES, () -> {
                forest.draw(eye, WIDTH, HEIGHT, DrawSettings.TUNED);
                glFinish();
            });
            median("a frame after changing a tree", FRAMES, () -> {
                turn(world, anyTree(world));
                frame.run();
            });
        }
    }

    private static void query(World world) {
        median("trees within 25 m", QUERIES, () -> world.forEachTree(
                Area.circle(anyX(world), anyY(world), 25), tree -> sink += tree.heightMeters()));
        median("finding and changing a tree", QUERIES, () -> turn(world, anyTree(world)));
    }

    private static void turn(World world, Tree tree) {
        world.replace(tree, tree.leaning(2, RANDOM.nextInt(360)));
    }

    private static Tree anyTree(World world) {
        return world.nearestTree(anyX(world), anyY(world), Double.POSITIVE_INFINITY).orElseThrow();
    }

    private static double anyX(World world) {
        return RANDOM.nextDouble(world.heightmap().west(), world.heightmap().east());
    }

    private static double anyY(World world) {
        return RANDOM.nextDouble(world.heightmap().south(), world.heightmap().north());
    }

    private static <T> T once(String name, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        print(name, System.nanoTime() - start);
        return result;
    }

    private static void median(String name, int times, Runnable work) {
        long[] nanos = new long[times];
        for (int i = 0; i < times; i++) {
            long start = System.nanoTime();
            work.run();
            nanos[i] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        print(name, nanos[times / 2]);
    }

    private static void print(String name, long nanos) {
        System.out.printf(Locale.ROOT, "%-32s %,10.3f ms%n", name, nanos / 1e6);
    }
}
