package flywood.grow;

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
    private static final int SITES = Scatter.PLOT_METERS / SITE_METERS + 1;
    /**
     * A bit mask of the kinds of ground where nothing grows. It is not a Set, because that takes a quarter of the
     * planting time.
     */
    private static final int BARREN =
            1 << Terrain.RIVER.index() | 1 << Terrain.ROCK.index() | 1 << Terrain.GRAVEL.index();

    private static final float CANOPY_FILLED = 0.96f;
    private static final float GAPS_FILLED = 0.11f;
    private static final float LONE_TREE_SHARE = 0.02f;
    private static final float THICKET_NOISE = 0.62f;
    private static final float WATERSIDE_METERS = 11;

    private final World world;
    private final long seed;
    private final Climate climate;
    private final Scatter scatter;
    private final double centreX;
    private final double centreY;

    Habitat(World world, long seed, Climate climate) {
        this.world = world;
        this.seed = seed + 100;
        this.climate = climate;
        scatter = new Scatter(seed);
        centreX = (world.heightmap().west() + world.heightmap().east()) / 2;
        centreY = (world.heightmap().south() + world.heightmap().north()) / 2;
    }

    /** Returns the plots on the land that make up the square ring {@code ring} plots out from the centre. */
    List<Plot> ring(int ring) {
        int columns = (int) Math.ceil((world.heightmap().east() - centreX) / Scatter.PLOT_METERS);
        int rows = (int) Math.ceil((world.heightmap().north() - centreY) / Scatter.PLOT_METERS);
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

    double metersFromCentre(Stem stem) {
        double east = stem.x() - centreX;
        double north = stem.y() - centreY;
        return Math.sqrt(east * east + north * north);
    }

    List<Stem> stems(Plot plot) {
        double west = centreX + (double) plot.column * Scatter.PLOT_METERS;
        double south = centreY + (double) plot.row * Scatter.PLOT_METERS;
        Site[] sites = new Site[SITES * SITES];
        for (int i = 0; i < sites.length; i++) {
            int east = i % SITES * SITE_METERS;
            int north = i / SITES * SITE_METERS;
            sites[i] = new Site(seed, world.heightmap(), climate, west + east, south + north);
        }
        List<Scatter.Spot> spots = scatter.spots(plot.column, plot.row);
        List<Stem> stems = new ArrayList<>(spots.size());
        SplittableRandom random = new SplittableRandom(seed << 32 ^ Noise.hash(seed, plot.column, plot.row));
        for (Scatter.Spot spot : spots) {
            consider(spot, west, south, sites, random.nextLong(), stems);
        }
        return stems;
    }

    private void consider(Scatter.Spot spot, double west, double south, Site[] sites, long stemSeed, List<Stem> stems) {
        Dice dice = new Dice(stemSeed);
        float u = spot.x() / SITE_METERS;
        float v = spot.y() / SITE_METERS;
        // Rounding at random blends the four sites around a spot, for the cost of reading one.
        Site site = sites[Noise.floor(v + dice.between(0, 0.999f)) * SITES + Noise.floor(u + dice.between(0, 0.999f))];
        int niche = site.niche(dice.roll());
        boolean canopy = spot.perHectare() * Math.min(1, site.stature + 0.1f)
                < Niche.ALL.get(niche).perHectare();
        double x = west + spot.x() + dice.between(-NUDGE_METERS, NUDGE_METERS);
        double y = south + spot.y() + dice.between(-NUDGE_METERS, NUDGE_METERS);
        boolean waterside = site.valleyFloor && isByRiver(x, y);
        float filled = canopy || waterside ? CANOPY_FILLED : GAPS_FILLED;
        if (!dice.chance(site.survival * filled) || !isFertile(x, y)) {
            return;
        }
        float scrub = Noise.gradient(seed - 1, x / 31, y / 31) + 0.25f * dice.bell() + (waterside ? 0.75f : 0);
        Stem.Setting setting =
                waterside ? Stem.Setting.WATERSIDE : scrub > THICKET_NOISE ? Stem.Setting.THICKET : Stem.Setting.OPEN;
        float luck = 0.05f * dice.bell();
        if (canopy && dice.chance(LONE_TREE_SHARE)) {
            luck = dice.between(0.05f, 0.5f);
        } else if (scrub > THICKET_NOISE) {
            luck = dice.between(0.1f, 0.45f);
        } else if (!canopy) {
            // Shrubs and seedlings spread a little beyond the edge of the forest.
            luck = dice.between(0, 0.16f);
        }
        float cover = coverAt(sites, u, v);
        stems.add(new Stem(x, y, site, niche, cover, cover + luck, canopy, setting, ~stemSeed));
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
