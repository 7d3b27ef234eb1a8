package flywood.app.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.Scene;
import flywood.app.Forests;
import flywood.world.Camera;
import flywood.world.World;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;

class BenchMathsTest {
    @Test
    void percentilesGoByRank() {
        assertEquals(2, Percentiles.median(DoubleStream.of(9, 1, 2)));
        assertEquals(2.5, Percentiles.median(DoubleStream.of(9, 1, 2, 3)));
        assertEquals(9, Percentiles.p99(DoubleStream.of(9, 1, 2)));
        assertEquals(198, Percentiles.p99(IntStream.rangeClosed(1, 200).asDoubleStream()));
    }

    @Test
    void aPassThatAFrameSkippedCostItNothing() {
        assertEquals(
                Map.of("ground", 5.0, "meshes", 0.0),
                Percentiles.medians(
                        List.of(Map.of("ground", 9.0), Map.of("ground", 5.0, "meshes", 7.0), Map.of("ground", 1.0))));
    }

    @Test
    void hitchesCountAndASlowRiseDoesNot() {
        double[] millis = IntStream.range(0, 300).mapToDouble(i -> 100 + i).toArray();
        assertEquals(1, Flight.hitchP99(millis), 0.01);
        for (int i = 20; i < millis.length; i += 40) {
            millis[i] *= 3;
        }
        assertEquals(3, Flight.hitchP99(millis), 0.01);
    }

    @Test
    void theFlightKeepsItsSpeedTurnAndHeightAndFacesWhereItGoes() {
        Flight flight = new Flight(Forests.grid(120, 1), new Camera(300, 300, 5, 200, 0, 50));
        assertEquals(
                0,
                Vector2d.distance(
                        300, 300, flight.camera(0).x(), flight.camera(0).y()),
                1e-9);
        for (int frame = 0; frame < Flight.FRAMES_PER_LAP; frame++) {
            Camera from = flight.camera(frame);
            Camera to = flight.camera(frame + 1);
            double heading = Math.toRadians((from.headingDegrees() + to.headingDegrees()) / 2);
            assertEquals(100 * Math.sin(heading), 60 * (to.x() - from.x()), 0.01);
            assertEquals(100 * Math.cos(heading), 60 * (to.y() - from.y()), 0.01);
            assertEquals(45, 60 * (to.headingDegrees() - from.headingDegrees()), 1e-9);
            assertEquals(20 + 30, from.z(), 0.01);
        }
    }

    @Test
    void anExcerptIsThePatchAtTheFootOfThePicture() {
        Camera camera = new Camera(100, 50, 60, 0, -20, 50);
        World part = ForestSubset.of(new Scene(Forests.grid(40, 1), camera, List.of()), 21);
        assertEquals(21, part.treeCount());
        part.forEachTree(tree -> assertTrue(Vector2d.distance(tree.x(), tree.y(), 100, 110) < 12));
    }
}
