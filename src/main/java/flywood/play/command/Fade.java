package flywood.play.command;

/** A number that moves linearly to a new value over a number of ticks. */
public final class Fade {
    private double value;
    private double target;
    private long ticksLeft;

    public Fade(double value) {
        to(value, 0);
    }

    public void to(double newValue, double seconds) {
        target = newValue;
        ticksLeft = Loop.ticksIn(seconds);
        value = ticksLeft == 0 ? target : value;
    }

    public void update() {
        if (ticksLeft > 0) {
            value = ticksLeft == 1 ? target : value + (target - value) / ticksLeft;
            ticksLeft--;
        }
    }

    public double value() {
        return value;
    }
}
