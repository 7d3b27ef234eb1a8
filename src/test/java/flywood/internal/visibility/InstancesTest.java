package flywood.internal.visibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The instance VBO's layout, as shaders/lib/instance.glsl and the tree pass rely on it. */
class InstancesTest {
    private static final int[] ROW = {11, 22, 33, 44, 55, 66};

    private final Instances instances = new Instances(2);

    InstancesTest() {
        instances.clear(3);
    }

    /** The tree's x is its distance, so that it can be recognised. */
    private void add(int model, int level, float meters) {
        instances.place(meters, model, level, ROW, 0, 0x123456);
        instances.add(model, level, meters);
    }

    private void addDissolving(float shareOfFiner, float meters) {
        instances.place(meters, 0, 0, ROW, 0, 0xffffff);
        instances.add(0, 1, 0, shareOfFiner, meters);
    }

    private int word(int instance, int word) {
        return instances.words().get(instance * Instances.WORDS + word);
    }

    private List<Float> distances(int model, int level) {
        return IntStream.range(0, instances.count(model, level))
                .mapToObj(i -> Float.intBitsToFloat(word(instances.first(model, level) + i, 0)))
                .toList();
    }

    @Test
    void anInstanceIsItsFootAndThenItsRowInThirtyTwoBytes() {
        instances.place(1.5f, -2, 3, new int[] {0, 0, 11, 22, 33, 44, 55, 66}, 2, 0xabcdef);
        instances.add(0, 0, 4);
        instances.sort(Integer.MAX_VALUE);

        IntBuffer expected = IntBuffer.wrap(new int[] {
            Float.floatToIntBits(1.5f), Float.floatToIntBits(-2), Float.floatToIntBits(3), 22, 33, 44, 55, 0xabcdef
        });
        assertEquals(expected, instances.words());
        assertEquals(32, Instances.STRIDE_BYTES);
        assertTrue(instances.words().isDirect());
        assertEquals(ByteOrder.nativeOrder(), instances.words().order());
    }

    @Test
    void batchesHoldOneModelAndLevelNearToFarAndAllImpostorsShareOne() {
        Random random = new Random(1);
        Map<List<Integer>, List<Float>> added = new HashMap<>();
        for (int tree = 0; tree < 5000; tree++) {
            int model = random.nextInt(3);
            int level = random.nextInt(DetailLevels.IMPOSTOR + 1);
            // Steps of 2%, which the sort must tell apart, from 1 m to 150 km.
            float meters = (float) Math.pow(1.02, random.nextInt(600));
            add(model, level, meters);
            added.computeIfAbsent(List.of(level == DetailLevels.IMPOSTOR ? 0 : model, level), key -> new ArrayList<>())
                    .add(meters);
        }
        instances.sort(Integer.MAX_VALUE);

        added.forEach((batch, meters) ->
                assertEquals(meters.stream().sorted().toList(), distances(batch.get(0), batch.get(1))));
        assertEquals(distances(0, DetailLevels.IMPOSTOR), distances(2, DetailLevels.IMPOSTOR));
        assertEquals(5000 * Instances.WORDS, instances.words().remaining());
        assertEquals(5000, instances.treeCount());
        assertFalse(instances.isCut());
    }

    @Test
    void aLimitKeepsTheNearestTreesOfAnyBatch() {
        add(0, 0, 5e6f);
        add(1, 0, 30);
        add(0, 0, 40);
        add(2, 3, 0);
        add(0, 0, 20);
        instances.sort(3);

        assertEquals(List.of(20f), distances(0, 0));
        assertEquals(List.of(30f), distances(1, 0));
        assertEquals(List.of(0f), distances(2, 3));
        assertEquals(3, instances.treeCount());
        assertTrue(instances.isCut());
    }

    @ParameterizedTest
    @CsvSource({"0.25, 32", "0.0001, 1", "1, 127"})
    void theHalvesOfADissolveShareThePixelsAndKeepTheirTint(float share, int steps) {
        addDissolving(share, 10);
        instances.sort(Integer.MAX_VALUE);

        assertEquals(steps << 24 | 0xffffff, word(instances.first(0, 0), 7));
        assertEquals(-steps << 24 | 0xffffff, word(instances.first(0, 1), 7));
        assertEquals(1, instances.treeCount());
    }

    @Test
    void aLimitNeverPartsTheHalvesOfADissolve() {
        for (int tree = 0; tree < 1500; tree++) {
            addDissolving(0.5f, 10);
        }
        instances.sort(701);

        assertEquals(701, instances.count(0, 0));
        assertEquals(701, instances.count(0, 1));
    }

    @Test
    void clearingLeavesNothing() {
        add(1, 2, 10);
        instances.sort(Integer.MAX_VALUE);
        instances.clear(3);
        instances.sort(Integer.MAX_VALUE);

        assertEquals(0, instances.count(1, 2));
        assertEquals(0, instances.words().remaining());
    }
}
