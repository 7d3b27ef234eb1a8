package flywood.app.window;

import static org.lwjgl.glfw.GLFW.*;

import flywood.play.Command;
import flywood.play.Input;
import flywood.play.Loop;
import flywood.ui.Overlay;
import flywood.ui.WeatherPanel;
import java.util.ArrayList;
import java.util.List;

/** Turns GLFW's events into queued {@link Input}s. It changes no state of the game itself. */
final class Controls {
    private static final double DEGREES_PER_UNIT = 0.1;

    private final Window window;
    private final Overlay overlay;
    private final List<Input> inputs = new ArrayList<>();
    private boolean lastHeldMouse;
    private double cursorX;
    private double cursorY;

    Controls(Window window, Overlay overlay) {
        this.window = window;
        this.overlay = overlay;
        long handle = window.handle();
        glfwSetKeyCallback(handle, (w, key, scancode, action, modifiers) -> onKey(key, action, modifiers));
        glfwSetCursorPosCallback(handle, (w, x, y) -> onMove(x, y));
        glfwSetMouseButtonCallback(handle, (w, button, action, modifiers) -> onButton(button, action));
        glfwSetScrollCallback(handle, (w, x, y) -> inputs.add(Input.of(Command.CHANGE_SPEED, y)));
        glfwSetWindowFocusCallback(handle, (w, focused) -> onFocus(focused));
    }

    /** Hands the loop what has happened since the last call. GLFW's events carry no time of their own. */
    void postTo(Loop loop, long nowNanos) {
        loop.postSpread(inputs, nowNanos);
        inputs.clear();
    }

    private void onKey(int key, int action, int modifiers) {
        Input input = Bindings.inputFor(key, action, modifiers);
        if (input != null) {
            inputs.add(input);
        }
    }

    /** GLFW follows a loss of focus with a release of every key and button that is down. */
    private void onFocus(boolean focused) {
        if (!focused) {
            inputs.add(Input.of(Command.FREE_MOUSE));
        }
    }

    private void onMove(double x, double y) {
        boolean holdsMouse = window.holdsMouse();
        // Taking hold of the mouse moves the cursor, and that first jump is not the hand's.
        if (holdsMouse && lastHeldMouse) {
            inputs.add(Input.of(Command.TURN, (x - cursorX) * DEGREES_PER_UNIT));
            inputs.add(Input.of(Command.TILT, (cursorY - y) * DEGREES_PER_UNIT));
        }
        lastHeldMouse = holdsMouse;
        cursorX = x;
        cursorY = y;
        WeatherPanel panel = overlay.weatherPanel();
        if (panel != null && !holdsMouse) {
            panel.drag(window.screen(), x * window.pixelsPerUnit(), inputs::add);
        }
    }

    private void onButton(int button, int action) {
        if (button != GLFW_MOUSE_BUTTON_LEFT || window.holdsMouse()) {
            return;
        }
        WeatherPanel panel = overlay.weatherPanel();
        double pixels = window.pixelsPerUnit();
        if (action == GLFW_RELEASE) {
            overlay.endDrag();
        } else if (panel != null && panel.press(window.screen(), cursorX * pixels, cursorY * pixels)) {
            onMove(cursorX, cursorY);
        } else {
            lastHeldMouse = false;
            inputs.add(Input.of(Command.CAPTURE_MOUSE));
        }
    }
}
