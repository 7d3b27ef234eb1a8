package flywood.ui;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;

/** A slider that stops at round numbers, which need not be evenly spaced. */
record SteppedSlider(String label, DoubleFunction<String> format, List<Double> stops) {
    static SteppedSlider of(String label, DoubleFunction<String> format, double... stops) {
        return new SteppedSlider(label, format, Arrays.stream(stops).boxed().toList());
    }

    /** Lays out the slider. The value need not be one of the stops, because a script or the wheel may have set it. */
    void layOut(Widgets ui, double value, DoubleConsumer moved) {
        int nearest = 0;
        for (int i = 1; i < stops.size(); i++) {
            nearest = Math.abs(stops.get(i) - value) < Math.abs(stops.get(nearest) - value) ? i : nearest;
        }
        ui.slider(label, format.apply(value), nearest, stops.size() - 1, stop -> moved.accept(stops.get(stop)));
    }
}
