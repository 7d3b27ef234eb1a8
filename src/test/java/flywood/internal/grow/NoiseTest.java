package flywood.internal.grow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

final class NoiseTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void noiseIsCentredAndSmoothEvenAtUtmCoordinates() {
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        for (int i = 0; i < 20_000; i++) {
            double x = random.nextDouble(-100, 100);
            double y = 5_000_000 + random.nextDouble(200);
            values.accept(Noise.fbm(7, x, y, 3));
            assertEquals(Noise.fbm(7, x, y, 3), Noise.fbm(7, x + 0.002, y + 0.002, 3), 0.02);
        }
        assertEquals(0, values.getAverage(), 0.02);
        assertTrue(values.getMin() < -0.6 && values.getMax() > 0.6);
    }
}
