package flywood.grow;

import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Finds the {@link Stem}s of a land, a square plot at a time, in any order and on any thread. */
final class Habitat {
    /** A square of {@link Scatter#PLOT_METERS}, counted from the one whose south-west corner is the land's centre. */
    record Plot(int column, int row) {}

    /** How far a stem strays from its spot, along each axis. */
    private static final float NUDGE_METERS = 0.29f;

    private static final int SITE_METERS = 16;
    private static final int SITES = Scatter.PLOT_METERS / SITE_METERS + 1;
    private static final Set<Terrain> BARREN = Set.of(Terrain.RIVER, Terrain.ROCK, Terrain.GRAVEL);
    private static final float CANOPY_FILLED = 0.96f;
    private static final float GAPS_FILLED = 0.11f;
    private static final float LONE_TREE_SHARE = 0.025f;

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

    /** The plots on the land that make up the square ring {@code ring} plots out from the centre. */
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
        // Rounding at random blends the four sites around a spot, with the work of reading one.
        Site site = sites[Noise.floor(v + dice.between(0, 0.999f)) * SITES + Noise.floor(u + dice.between(0, 0.999f))];
        int niche = site.niche(dice.roll());
        boolean canopy = spot.perHectare() * Math.min(1, site.stature + 0.1f)
                < Niche.ALL.get(niche).perHectare();
        if (!dice.chance(site.survival * (canopy ? CANOPY_FILLED : GAPS_FILLED))) {
            return;
        }
        double x = west + spot.x() + dice.between(-NUDGE_METERS, NUDGE_METERS);
        double y = south + spot.y() + dice.between(-NUDGE_METERS, NUDGE_METERS);
        if (isFertile(x, y)) {
            float cover = coverAt(sites, u, v);
            float luck = 0.05f * dice.bell() + (canopy && dice.chance(LONE_TREE_SHARE) ? dice.between(0.05f, 0.4f) : 0);
            stems.add(new Stem(x, y, site, niche, cover, cover + luck, canopy, ~stemSeed));
        }
    }

    private static float coverAt(Site[] sites, float u, float v) {
        int at = Noise.floor(v) * SITES + Noise.floor(u);
        float south = Noise.lerp(sites[at].cover, sites[at + 1].cover, u - (int) u);
        float north = Noise.lerp(sites[at + SITES].cover, sites[at + SITES + 1].cover, u - (int) u);
        return Noise.lerp(south, north, v - (int) v);
    }

    /** Water is drawn blended into the tiles around it, so all four around a stem must be dry. */
    private boolean isFertile(double x, double y) {
        Heightmap land = world.heightmap();
        if (x < land.west() || x >= land.east() || y < land.south() || y >= land.north()) {
            return false;
        }
        int column = Math.min(land.columns() - 2, (int) ((x - land.west()) / land.cellWidthMeters()));
        int row = Math.min(land.rows() - 2, (int) ((y - land.south()) / land.cellDepthMeters()));
        for (int corner = 0; corner < 4; corner++) {
            if (world.getTile(column + corner % 2, row + corner / 2).isWater()) {
                return false;
            }
        }
        return isSoil(world.tileAt(x, y));
    }

    static boolean isSoil(Terrain tile) {
        return !BARREN.contains(tile);
    }
}
