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

/** Turns where the mouse points, in the picture last drawn, into commands with places on the map. It needs no window. */
final class Pointer {
    private static final double STEP_SECONDS = 0.05;
    private static final int MOST_STEPS_A_FRAME = 5;
    /** A curve drawn during one slow frame keeps its shape to about this. */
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

    /** While the mouse is held to look around, it points at the centre of the picture. */
    void see(Game game, Lens lens, boolean atCenter) {
        sight = new Sight(game, lens, atCenter);
    }

    void moveTo(double xPixels, double yPixels, Consumer<Input> inputs) {
        if (pixel.set(xPixels, yPixels).distance(steppedPixel) > STEP_PIXELS) {
            step(inputs);
        }
    }

    /** What a click would act on now. */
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

    /** The main click: it uses the tool, or with none out takes the mouse to look around. */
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

    /** A slow frame takes several steps, so the ground rises as fast on any machine. */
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

    /** A pointer at rest keeps its place: otherwise a hill that it raises would crawl towards the camera. */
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
