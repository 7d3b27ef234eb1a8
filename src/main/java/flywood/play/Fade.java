package flywood.play;

/** A number that moves evenly to a new value over some ticks. */
final class Fade {
    private double value;
    private double target;
    private long ticksLeft;

    Fade(double value) {
        to(value, 0);
    }

    void to(double newValue, double seconds) {
        target = newValue;
        ticksLeft = Loop.ticksIn(seconds);
        value = ticksLeft == 0 ? target : value;
    }

    void update() {
        if (ticksLeft > 0) {
            value = ticksLeft == 1 ? target : value + (target - value) / ticksLeft;
            ticksLeft--;
        }
    }

    double value() {
        return value;
    }
}
