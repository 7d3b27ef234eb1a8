package flywood.jmh;

import flywood.Flywood;
import flywood.world.Terrain;
import flywood.world.World;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What it costs to ask one tile for its movement cost: by following a pointer to a shared {@link Terrain}, or by a
 * switch on an enum. Each is tried with a byte for a tile, as {@link World} has, and with a reference for a tile.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(TerrainBenchmark.SIDE * TerrainBenchmark.SIDE)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 2, jvmArgsAppend = "--enable-native-access=ALL-UNNAMED")
public class TerrainBenchmark {
    /** Far more tiles than a branch predictor can learn by heart. */
    static final int SIDE = 512;

    private static final Kind[] KINDS = Kind.values();

    enum Kind {
        GRASS,
        HILL,
        RIVER,
        LITTER,
        ROCK,
        GRAVEL
    }

    public enum Order {
        /** Row by row over the built-in landscape, where a tile is mostly like the one before. */
        LANDSCAPE,
        /** Every kind as likely as any other, at every step: the worst case for a branch. */
        RANDOM
    }

    @Param
    public Order order;

    private final byte[] bytes = new byte[SIDE * SIDE];
    private final Terrain[] terrains = new Terrain[SIDE * SIDE];
    private final Kind[] kinds = new Kind[SIDE * SIDE];

    @Setup
    public void layTiles() {
        World world = order == Order.LANDSCAPE ? Flywood.generate(300_000, 1).world() : null;
        Random random = new Random(1);
        for (int i = 0; i < bytes.length; i++) {
            terrains[i] = world != null
                    ? world.getTile(i % SIDE, i / SIDE)
                    : Terrain.ALL.get(random.nextInt(Terrain.ALL.size()));
            kinds[i] = Kind.valueOf(terrains[i].toString().toUpperCase(Locale.ROOT));
            bytes[i] = (byte) terrains[i].index();
        }
        int cost = flyweightByReference();
        if (cost != flyweightByByte() || cost != switchByReference() || cost != switchByByte()) {
            throw new IllegalStateException("the enum no longer says what Terrain does");
        }
    }

    private static int movementCost(Kind kind) {
        return switch (kind) {
            case GRASS, GRAVEL -> 1;
            case RIVER, LITTER -> 2;
            case HILL -> 3;
            case ROCK -> 5;
        };
    }

    @Benchmark
    public int flyweightByByte() {
        int sum = 0;
        for (byte tile : bytes) {
            sum += Terrain.ALL.get(tile).movementCost();
        }
        return sum;
    }

    @Benchmark
    public int switchByByte() {
        int sum = 0;
        for (byte tile : bytes) {
            sum += movementCost(KINDS[tile]);
        }
        return sum;
    }

    @Benchmark
    public int flyweightByReference() {
        int sum = 0;
        for (Terrain tile : terrains) {
            sum += tile.movementCost();
        }
        return sum;
    }

    @Benchmark
    public int switchByReference() {
        int sum = 0;
        for (Kind tile : kinds) {
            sum += movementCost(tile);
        }
        return sum;
    }
}
