package flywood.app.window;

import flywood.play.Game;
import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.ui.Hand;
import flywood.ui.Lens;
import flywood.world.Hit;
import flywood.world.Ray;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Turns the mouse's position in the last picture into commands with map positions. It needs no window. */
final class Pointer {
    private static final double STEP_SECONDS = 0.05;
    private static final int MOST_STEPS_A_FRAME = 5;
    /**
     * A stroke takes a step whenever the mouse has moved this far, so a curve drawn during one slow frame keeps its
     * shape.
     */
    private static final double STEP_PIXELS = 24;

    private record Sight(Game game, Lens lens, boolean atCenter) {}

    private final Hand hand;
    private final Vector2d pixel = new Vector2d();
    private final Vector2d steppedPixel = new Vector2d();
    private @Nullable Sight sight;
    private @Nullable Ray steppedRay;
    private @Nullable Input step;
    private boolean stroking;
    private double nowSeconds;
    private double steppedSeconds;

    Pointer(Hand hand) {
        this.hand = hand;
    }

    /** Sets the view that the pointer is in. While the mouse is captured, it points at the centre of the picture. */
    void see(Game game, Lens lens, boolean atCenter) {
        sight = new Sight(game, lens, atCenter);
    }

    void moveTo(double xPixels, double yPixels, Consumer<Input> inputs) {
        if (pixel.set(xPixels, yPixels).distance(steppedPixel) > STEP_PIXELS) {
            step(inputs);
        }
    }

    /** Returns what a click would act on now. */
    Optional<Hit> target() {
        return sight == null || !hand.isOpen()
                ? Optional.empty()
                : target(hand.click(sight.game().tools().currentTool()), sight);
    }

    private Optional<Hit> target(Command command, Sight from) {
        return Hand.target(command, from.game().world(), ray(from));
    }

    private Ray ray(Sight from) {
        return from.atCenter() ? from.lens().centerRay() : from.lens().rayThrough(pixel.x, pixel.y);
    }

    /** Handles the main click. It uses the tool, or captures the mouse for looking around if the tools are closed. */
    void use(Consumer<Input> inputs) {
        if (sight == null || !hand.isOpen()) {
            inputs.accept(Input.of(Command.CAPTURE_MOUSE));
        } else {
            click(hand.click(sight.game().tools().currentTool()), inputs);
        }
    }

    void click(Command pointed, Consumer<Input> inputs) {
        if (pointed == Command.STROKE) {
            stroking = true;
            steppedRay = null;
            step(inputs);
        } else if (sight != null) {
            target(pointed, sight).ifPresent(hit -> inputs.accept(Hand.at(pointed, hit)));
        }
    }

    /**
     * Takes the steps that a stroke is due. A slow frame takes several, so the ground rises at the same rate on any
     * machine.
     */
    void continueStroke(double seconds, Consumer<Input> inputs) {
        nowSeconds = seconds;
        int owed = (int) ((seconds - steppedSeconds) / STEP_SECONDS);
        double steppedUntil = steppedSeconds + owed * STEP_SECONDS;
        for (int i = 0; i < Math.min(owed, MOST_STEPS_A_FRAME); i++) {
            step(inputs);
        }
        steppedSeconds = steppedUntil;
    }

    void endStroke(Consumer<Input> inputs) {
        if (stroking) {
            if (!pixel.equals(steppedPixel)) {
                step(inputs);
            }
            stroking = false;
            inputs.accept(Input.of(Command.END_STROKE));
        }
    }

    /**
     * Takes one step of a stroke. A still pointer keeps its map position, or else a hill that it raises would creep
     * towards the camera.
     */
    private void step(Consumer<Input> inputs) {
        if (!stroking || sight == null) {
            return;
        }
        if (!ray(sight).equals(steppedRay)) {
            steppedRay = ray(sight);
            step = target(Command.STROKE, sight)
                    .map(hit -> Hand.at(Command.STROKE, hit))
                    .orElse(null);
        }
        steppedPixel.set(pixel);
        steppedSeconds = nowSeconds;
        if (step != null) {
            inputs.accept(step);
        }
    }
}
