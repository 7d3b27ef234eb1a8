package flywood.internal.grow;

import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Finds the {@link Candidate} positions for trees, one square plot at a time. Plots can be done in any order and on any
 * thread.
 */
final class Habitat {
    /** A square of {@link BlueNoise#PLOT_METERS}. Plot 0, 0 has its south-west corner at the centre of the land. */
    record Plot(int column, int row) {}

    /** The most that a candidate is moved from its spot along each axis. */
    private static final float NUDGE_METERS = 0.29f;

    private static final int SITE_METERS = 16;
    private static final int SITES = BlueNoise.PLOT_METERS / SITE_METERS + 1;
    /**
     * A bit mask of the kinds of ground where nothing grows. It is not a Set, because that takes a quarter of the
     * planting time.
     */
    private static final int BARREN =
            1 << Terrain.RIVER.index() | 1 << Terrain.ROCK.index() | 1 << Terrain.GRAVEL.index();

    private static final float CANOPY_FILLED = 0.96f;
    private static final float GAPS_FILLED = 0.11f;
    private static final float LONE_TREE_FRACTION = 0.02f;
    private static final float THICKET_NOISE = 0.62f;
    private static final float WATERSIDE_METERS = 11;

    private final World world;
    private final long seed;
    private final Climate climate;
    private final BlueNoise blueNoise;
    private final double centreX;
    private final double centreY;

    Habitat(World world, long seed, Climate climate) {
        this.world = world;
        this.seed = seed + 100;
        this.climate = climate;
        blueNoise = new BlueNoise(seed);
        centreX = (world.heightmap().west() + world.heightmap().east()) / 2;
        centreY = (world.heightmap().south() + world.heightmap().north()) / 2;
    }

    /** Returns the plots on the land that make up the square ring {@code ring} plots out from the centre. */
    List<Plot> ring(int ring) {
        int columns = (int) Math.ceil((world.heightmap().east() - centreX) / BlueNoise.PLOT_METERS);
        int rows = (int) Math.ceil((world.heightmap().north() - centreY) / BlueNoise.PLOT_METERS);
        List<Plot> plots = new ArrayList<>();
        for (int along = -ring - 1; along < ring; along++) {
            plots.add(new Plot(along, -ring - 1));
            plots.add(new Plot(ring, along));
            plots.add(new Plot(along + 1, ring));
            plots.add(new Plot(-ring - 1, along + 1));
        }
        plots.removeIf(
                plot -> plot.column < -columns || plot.column >= columns || plot.row < -rows || plot.row >= rows);
        return plots;
    }

    double metersFromCentre(Candidate candidate) {
        double east = candidate.x() - centreX;
        double north = candidate.y() - centreY;
        return Math.sqrt(east * east + north * north);
    }

    List<Candidate> candidates(Plot plot) {
        double west = centreX + (double) plot.column * BlueNoise.PLOT_METERS;
        double south = centreY + (double) plot.row * BlueNoise.PLOT_METERS;
        Site[] sites = new Site[SITES * SITES];
        for (int i = 0; i < sites.length; i++) {
            int east = i % SITES * SITE_METERS;
            int north = i / SITES * SITE_METERS;
            sites[i] = new Site(seed, world.heightmap(), climate, west + east, south + north);
        }
        List<BlueNoise.Spot> spots = blueNoise.spots(plot.column, plot.row);
        List<Candidate> candidates = new ArrayList<>(spots.size());
        SplittableRandom random = new SplittableRandom(seed << 32 ^ Noise.hash(seed, plot.column, plot.row));
        for (BlueNoise.Spot spot : spots) {
            consider(spot, west, south, sites, random.nextLong(), candidates);
        }
        return candidates;
    }

    private void consider(
            BlueNoise.Spot spot,
            double west,
            double south,
            Site[] sites,
            long candidateSeed,
            List<Candidate> candidates) {
        HashRandom random = new HashRandom(candidateSeed);
        float u = spot.x() / SITE_METERS;
        float v = spot.y() / SITE_METERS;
        // Rounding at random blends the four sites around a spot, for the cost of reading one.
        Site site =
                sites[Noise.floor(v + random.between(0, 0.999f)) * SITES + Noise.floor(u + random.between(0, 0.999f))];
        int niche = site.niche(random.next());
        boolean canopy = spot.perHectare() * Math.min(1, site.stature + 0.1f)
                < Niche.ALL.get(niche).perHectare();
        double x = west + spot.x() + random.between(-NUDGE_METERS, NUDGE_METERS);
        double y = south + spot.y() + random.between(-NUDGE_METERS, NUDGE_METERS);
        boolean waterside = site.valleyFloor && isByRiver(x, y);
        float filled = canopy || waterside ? CANOPY_FILLED : GAPS_FILLED;
        if (!random.chance(site.survival * filled) || !isFertile(x, y)) {
            return;
        }
        float scrub = Noise.gradient(seed - 1, x / 31, y / 31) + 0.25f * random.triangular() + (waterside ? 0.75f : 0);
        Candidate.Setting setting = waterside
                ? Candidate.Setting.WATERSIDE
                : scrub > THICKET_NOISE ? Candidate.Setting.THICKET : Candidate.Setting.OPEN;
        float bonus = 0.05f * random.triangular();
        if (canopy && random.chance(LONE_TREE_FRACTION)) {
            bonus = random.between(0.05f, 0.5f);
        } else if (scrub > THICKET_NOISE) {
            bonus = random.between(0.1f, 0.45f);
        } else if (!canopy) {
            // Shrubs and seedlings spread a little beyond the edge of the forest.
            bonus = random.between(0, 0.16f);
        }
        float cover = coverAt(sites, u, v);
        candidates.add(new Candidate(x, y, site, niche, cover, cover + bonus, canopy, setting, ~candidateSeed));
    }

    /**
     * Returns whether a river is close by. On a valley floor, any ground that is not soil is the river or its gravel.
     */
    private boolean isByRiver(double x, double y) {
        return !(isSoil(world.tileAt(x - WATERSIDE_METERS, y))
                && isSoil(world.tileAt(x + WATERSIDE_METERS, y))
                && isSoil(world.tileAt(x, y - WATERSIDE_METERS))
                && isSoil(world.tileAt(x, y + WATERSIDE_METERS)));
    }

    private static float coverAt(Site[] sites, float u, float v) {
        int at = Noise.floor(v) * SITES + Noise.floor(u);
        float south = Noise.lerp(sites[at].cover, sites[at + 1].cover, u - (int) u);
        float north = Noise.lerp(sites[at + SITES].cover, sites[at + SITES + 1].cover, u - (int) u);
        return Noise.lerp(south, north, v - (int) v);
    }

    private boolean isFertile(double x, double y) {
        Heightmap land = world.heightmap();
        if (x < land.west() || x >= land.east() || y < land.south() || y >= land.north()) {
            return false;
        }
        return world.isDry(x, y) && isSoil(world.tileAt(x, y));
    }

    static boolean isSoil(Terrain tile) {
        return (BARREN >> tile.index() & 1) == 0;
    }
}
