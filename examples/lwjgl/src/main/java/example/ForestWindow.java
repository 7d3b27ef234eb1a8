package example;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import flywood.Flywood;
import flywood.Scene;
import flywood.render.DrawSettings;
import flywood.render.ForestRenderer;
import flywood.render.HostCamera;
import flywood.world.Camera;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;

/** A plain LWJGL program that turns on the spot in a forest. */
public final class ForestWindow {
    public static void main(String[] args) {
        long window = openWindow();
        int[] width = new int[1];
        int[] height = new int[1];

        Scene scene = Flywood.generate(100_000, 1);
        Camera start = scene.camera();
        try (ForestRenderer forest = new ForestRenderer(scene.world())) {
            while (!glfwWindowShouldClose(window)) {
                glfwGetFramebufferSize(window, width, height);
                glViewport(0, 0, width[0], height[0]);
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

                float heading = (float) Math.toRadians(start.headingDegrees() + 2 * glfwGetTime());
                float aspect = Math.max(1f, width[0]) / Math.max(1f, height[0]);
                float[] view = new Matrix4f().rotateX(-1.5f).rotateZ(heading).get(new float[16]);
                float[] lens = new Matrix4f().perspective(0.9f, aspect, 0.1f, 5000).get(new float[16]);

                forest.setTime(glfwGetTime());
                forest.draw(HostCamera.zUp(start.x(), start.y(), start.z(), view, lens), DrawSettings.TUNED);
                // Draw your own things here, with the same view and lens. The depth buffer sorts them among the trees.

                glfwSwapBuffers(window);
                glfwPollEvents();
            }
        }
        glfwTerminate();
    }

    private static long openWindow() {
        if (!glfwInit()) {
            throw new IllegalStateException("there is no display");
        }
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        long window = glfwCreateWindow(960, 540, "A forest in LWJGL", 0, 0);
        if (window == 0) {
            throw new IllegalStateException("OpenGL 3.3 is not available");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        return window;
    }
}
