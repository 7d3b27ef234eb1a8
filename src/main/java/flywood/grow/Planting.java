package flywood.grow;

import flywood.world.Heightmap;
import flywood.world.Species;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Grows a forest on land. To plant an exact number of trees without holding every candidate in memory, it makes two
 * passes. The first counts the candidates of each rank, which gives the last rank that is needed. The second grows the
 * candidates up to that rank. Plots are processed in parallel but added in a fixed order, so the result does not depend
 * on the number of threads.
 */
public final class Planting {
    /** No two stems are closer than this. */
    public static final float MIN_SPACING_METERS = 2;

    /** Every species that a forest is grown of. */
    public static final List<String> SPECIES = Stream.concat(
                    Niche.ALL.stream().map(Niche::species), Stream.of("shrub", "snag", "stump", "log"))
            .toList();

    /** How far the outline of a wood that grows from the centre deviates from a circle. */
    static final float RAGGED_METERS = 160;

    /** Ground whose {@link Site#cover} is below this is left open, which is about a tenth of a terrain. */
    private static final float NATURAL_THRESHOLD = -0.25f;
    /** Every candidate's score is above this value, and below its negation. */
    private static final float NO_THRESHOLD = -2;

    private static final int RANKS_PER_COVER = 2000;
    private static final int NEVER = -1;

    /**
     * Which candidates to plant: those in the first {@code rings} rings that rank below {@code rank}, and {@code ties}
     * of those with exactly that rank.
     */
    private record Cut(int rings, int rank, int ties, int trees) {}

    private record Ranked(Tree tree, int rank) {}

    private final World world;
    private final Habitat habitat;
    private final Litter fallen;

    Planting(World bare, long seed, Climate climate) {
        world = bare;
        fallen = new Litter(bare);
        habitat = new Habitat(bare, seed, climate);
    }

    /**
     * Plants up to {@code maxTrees} at a natural density, from the centre outwards, and turns the ground under them to
     * {@link Terrain#LITTER}. Water, rock and gravel stay bare.
     */
    public static void plant(World bare, long seed, int maxTrees, Species species) {
        plant(bare, seed, maxTrees, species, new BitSet());
    }

    /**
     * Plants in the same way, but grows nothing on the samples in {@code leftBare}, which are numbered row by row from
     * the south.
     */
    public static void plant(World bare, long seed, int maxTrees, Species species, BitSet leftBare) {
        new Planting(bare, seed, Climate.spanning(bare.heightmap()))
                .spread(maxTrees, species, NATURAL_THRESHOLD, true, leftBare);
    }

    /** Plants the {@code maxTrees} nearest to the centre, with no clearings, and leaves the ground as it is. */
    void spreadOnGrass(int maxTrees, Species species) {
        spread(maxTrees, species, NO_THRESHOLD, false, new BitSet());
    }

    /**
     * Plants exactly {@code trees} trees over the whole land, with clearings as large as that requires. If they do not
     * fit, it plants none and returns false.
     */
    boolean fill(int trees, Species species) {
        ToIntFunction<Stem> rank = stem -> (int) ((-NO_THRESHOLD - stem.claim()) * RANKS_PER_COVER);
        Cut cut = cut(trees, rank, 0);
        if (cut.trees == trees) {
            grow(cut, rank, species, -NO_THRESHOLD - cut.rank / (float) RANKS_PER_COVER, true);
        }
        return cut.trees == trees;
    }

    private void spread(int maxTrees, Species species, float threshold, boolean litter, BitSet leftBare) {
        Heightmap land = world.heightmap();
        Predicate<Stem> isLeftOut = leftBare.isEmpty()
                ? stem -> false
                : stem -> leftBare.get(land.rowAt(stem.y()) * land.columns() + land.columnAt(stem.x()));
        ToIntFunction<Stem> rank = stem -> stem.claim() < threshold || isLeftOut.test(stem) ? NEVER : outwardRank(stem);
        grow(cut(maxTrees, rank, Scatter.PLOT_METERS), rank, species, threshold, litter);
    }

    /**
     * Ranks a candidate by its distance in metres from the centre, plus a penalty where cover is poor, so that a wood
     * has a soft, ragged outline.
     */
    private int outwardRank(Stem stem) {
        float meters = (float) habitat.metersFromCentre(stem);
        return (int) (meters + Math.min(meters, RAGGED_METERS) * Noise.clamp(0.5f - 1.3f * stem.claim(), 0, 1));
    }

    /**
     * Counts candidates ring by ring to find the cutoff for a number of trees.
     *
     * @param ranksPerRing how fast the lowest rank rises from ring to ring, which lets the count stop early
     */
    private Cut cut(int trees, ToIntFunction<Stem> rank, int ranksPerRing) {
        Landscape.requireTreeCount(trees);
        int[] counts = new int[0];
        int rings = 0;
        Cut cut = new Cut(0, 0, 0, 0);
        // A candidate may be nudged out of its plot, so the count for the last rank before the next ring is still
        // incomplete.
        while (cut.trees < trees || (trees > 0 && cut.rank >= rings * ranksPerRing - 1)) {
            List<Habitat.Plot> ring = habitat.ring(rings);
            if (ring.isEmpty()) {
                break;
            }
            for (int[] ranks :
                    ring.parallelStream().map(plot -> ranks(plot, rank)).toList()) {
                counts = tally(ranks, counts);
            }
            cut = lowest(trees, counts, ++rings);
        }
        return cut;
    }

    private int[] ranks(Habitat.Plot plot, ToIntFunction<Stem> rank) {
        return habitat.stems(plot).stream().mapToInt(rank).toArray();
    }

    private static int[] tally(int[] ranks, int[] counts) {
        for (int rank : ranks) {
            if (rank >= counts.length) {
                counts = Arrays.copyOf(counts, 2 * rank + 1);
            }
            if (rank != NEVER) {
                counts[rank]++;
            }
        }
        return counts;
    }

    private static Cut lowest(int trees, int[] counts, int rings) {
        int below = 0;
        for (int rank = 0; rank < counts.length; below += counts[rank++]) {
            if (below + counts[rank] >= trees) {
                return new Cut(rings, rank, trees - below, trees);
            }
        }
        return new Cut(rings, counts.length, 0, below);
    }

    private void grow(Cut cut, ToIntFunction<Stem> rank, Species species, float threshold, boolean litter) {
        if (cut.trees == 0) {
            return;
        }
        Nursery nursery = new Nursery(world.heightmap(), species);
        int ties = cut.ties;
        for (int ring = 0; ring < cut.rings; ring++) {
            List<List<Ranked>> plots = habitat.ring(ring).parallelStream()
                    .map(plot -> {
                        List<Ranked> grown = new ArrayList<>();
                        for (Stem stem : habitat.stems(plot)) {
                            int stemRank = rank.applyAsInt(stem);
                            if (stemRank != NEVER && stemRank <= cut.rank) {
                                grown.add(new Ranked(nursery.grow(stem, threshold), stemRank));
                            }
                        }
                        return grown;
                    })
                    .toList();
            for (List<Ranked> plot : plots) {
                ties = add(plot, cut.rank, ties, litter);
            }
        }
        fallen.settle();
        world.trim();
    }

    /** Adds a plot's trees to the world, and returns how many more trees of the last rank are wanted. */
    private int add(List<Ranked> plot, int lastRank, int ties, boolean litter) {
        for (Ranked ranked : plot) {
            if (ranked.rank < lastRank || ties-- > 0) {
                world.add(ranked.tree);
                if (litter) {
                    shedLitter(ranked.tree);
                }
            }
        }
        return ties;
    }

    /** Tall trees shade out the grass around them, but it keeps growing under short ones. */
    private void shedLitter(Tree tree) {
        fallen.shed(tree.x(), tree.y(), 0.27 * (tree.heightMeters() - 4));
    }
}
