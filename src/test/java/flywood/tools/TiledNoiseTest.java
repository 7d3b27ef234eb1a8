package flywood.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

final class TiledNoiseTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void tiledFormsRepeat() {
        for (int seed = 0; seed < 500; seed++) {
            double u = random.nextDouble();
            double v = random.nextDouble();
            assertEquals(
                    TiledNoise.tiledFbm(seed, u, v, 3, 7, 4), TiledNoise.tiledFbm(seed, u + 1, v - 2, 3, 7, 4), 1e-4);
            TiledNoise.Cellular here = TiledNoise.tiledCellular(seed, u, v, 5, 4);
            TiledNoise.Cellular beyond = TiledNoise.tiledCellular(seed, u - 1, v + 1, 5, 4);
            assertEquals(here.id(), beyond.id());
            assertEquals(here.nearest(), beyond.nearest(), 1e-4);
            assertTrue(here.nearest() <= here.second());
        }
    }
}
