package flywood;

import flywood.grow.Allometry;
import flywood.grow.Growth;
import flywood.grow.Litter;
import flywood.io.BadFileException;
import flywood.io.trees.Censuses;
import flywood.io.trees.Column;
import flywood.io.trees.Tally;
import flywood.io.trees.TreeList;
import flywood.world.Hash;
import flywood.world.Heightmap;
import flywood.world.Records;
import flywood.world.Status;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Stands the trees of one list in a world, and accounts for each that could not be taken as it was. */
final class ListedTrees {
    /** The imported column that says which of a tree's sizes were not measured. */
    private static final String ESTIMATED = "estimated";

    /** Of the lean of a grown tree: a measured stem should stay over its mapped position. */
    private static final float LEAN_SHARE = 0.6f;

    private static final float LYING_DEGREES = 89;
    private static final float STEEPEST_LYING_DEGREES = 62;
    private static final double WIDEST_LITTER_METERS = 9;

    private final TreeList list;
    private final World world;
    private final ModelChoice models;
    private final ListedSpecies species;
    private final long seed;
    private final SizeEstimates estimates;
    /** A list that turns its trees was laid out by a program or a designer, so nothing is added to their pose. */
    private final boolean posed;

    private final int firstRecord;
    private final Tally offTerrain = new Tally();
    private final Tally noPosition = new Tally();
    private final Tally noCensus = new Tally();
    private final Tally gone = new Tally();
    private final Tally highCrown = new Tally();
    private final Tally usualCrown = new Tally();

    ListedTrees(TreeList list, World world, ModelChoice models, ListedSpecies species, long seed) {
        this.list = list;
        this.world = world;
        this.models = models;
        this.species = species;
        this.seed = seed;
        estimates = new SizeEstimates(list, species);
        posed = list.has(Column.ROTATION);
        firstRecord = list.hasOtherColumns() ? world.addRecords(records()) : Tree.NO_RECORD;
    }

    private Records records() {
        boolean named = !list.species().isEmpty();
        boolean estimated = false;
        for (int row = 0; row < list.size() && !estimated; row++) {
            estimated = list.status(row).isDrawn() && !estimatedSizes(row).isEmpty();
        }
        List<String> added = new ArrayList<>(named ? List.of(Records.SPECIES, Records.DRAWN_AS) : List.of());
        if (estimated) {
            added.add(ESTIMATED);
        }
        record Key(int species, String drawnAs, String estimated) {}
        Map<Key, byte[]> encoded = new HashMap<>();
        return list.records(added, row -> {
            String drawnAs = list.status(row) == Status.LIVE
                    ? model(row, species.modelSpecies(row)).species()
                    : "";
            return encoded.computeIfAbsent(new Key(list.species(row), drawnAs, estimatedSizes(row)), key -> {
                String name = key.species < 0 ? "" : list.species().get(key.species);
                List<String> fields = named ? List.of(name, key.drawnAs, key.estimated) : List.of(key.estimated);
                return Records.encode(fields.subList(0, added.size()));
            });
        });
    }

    private String estimatedSizes(int row) {
        boolean height = list.heightMeters(row) > 0;
        boolean dbh = list.dbhMeters(row) > 0;
        if (list.crownWidthMeters(row) > 0) {
            return height ? (dbh ? "" : "dbh") : dbh ? "height" : "height dbh";
        }
        return height ? (dbh ? "crown" : "dbh crown") : dbh ? "height crown" : "height dbh crown";
    }

    /**
     * Plants the rows of one of the list's censuses in the year that the world shows, and counts them.
     *
     * @param progress hears how many rows have been passed
     */
    void plant(int census, Enumeration count, IntConsumer progress) {
        StandTally[] tallies = new StandTally[list.species().size() + 1];
        Arrays.setAll(tallies, i -> count.of(i == 0 ? "" : list.species().get(i - 1)));
        // Bare placements are a game's or a benchmark's, whose ground is its own.
        boolean sheds = !posed || !list.species().isEmpty();
        for (int row = 0; row < list.size(); row++) {
            if (row % 100_000 == 0) {
                progress.accept(row);
            }
            if (list.census(row) != census) {
                continue;
            }
            StandTally tally = tallies[list.species(row) + 1];
            Status status = list.status(row);
            count.count(tally, status, list.heightMeters(row), list.dbhMeters(row));
            if (!status.isDrawn() || !world.contains(list.x(row), list.y(row))) {
                (!status.isDrawn() ? gone : Double.isNaN(list.x(row)) ? noPosition : offTerrain).add(list.line(row));
                continue;
            }
            Tree tree = tree(row, status);
            world.add(tree);
            if (status == Status.LIVE) {
                double dbh = Double.isNaN(list.dbhMeters(row)) ? tree.dbhMeters() : list.dbhMeters(row);
                double sampled = list.treesPerHectare(row);
                double perHectare = !list.has(Column.EXPANSION) ? count.perHectare() : sampled > 0 ? sampled : 0;
                tally.addLive(tree.model().species(), tree.heightMeters(), dbh, perHectare);
            }
            if (sheds) {
                Litter.shed(world, tree.x(), tree.y(), Math.min(WIDEST_LITTER_METERS, 1 + 0.3 * tree.heightMeters()));
            }
        }
    }

    /** Chance goes by position, so that sorting the file, or stepping to another year, does not change a tree. */
    private long chance(int row) {
        return Hash.of(seed, (int) Math.round(100 * list.x(row)), (int) Math.round(100 * list.y(row)));
    }

    private TreeModel model(int row, String modelSpecies) {
        return species.model(row, modelSpecies, chance(row));
    }

    private Tree tree(int row, Status status) {
        String modelSpecies = species.modelSpecies(row);
        TreeModel model = model(row, modelSpecies);
        boolean keepsShape = !models.isBuiltIn(modelSpecies)
                || !(Allometry.isOfTree(modelSpecies)
                        || modelSpecies.equals("shrub")
                        || modelSpecies.equals(Status.SNAG_SPECIES));
        float height = (float) Math.max(0.01f, estimates.height(row, model.proportions()));
        double dbh = estimates.dbh(row, height, model.proportions(), keepsShape);
        double width = estimates.crownWidth(row, height, dbh, model.proportions(), keepsShape);
        double x = list.x(row);
        double y = list.y(row);
        try {
            Tree natural = posed
                    ? Tree.of(model, x, y, height, Math.floorMod(chance(row), 360))
                    : Growth.inStand(
                            world.heightmap(),
                            model,
                            x,
                            y,
                            height,
                            species.kind(row).hue(),
                            chance(row));
            float heading = given(Column.LEAN_HEADING, row, natural.leanHeadingDegrees());
            float lean = given(Column.LEAN, row, LEAN_SHARE * natural.leanDegrees());
            if (status == Status.FALLEN && modelSpecies.equals(Status.SNAG_SPECIES) && lean < STEEPEST_LYING_DEGREES) {
                // A tree cannot lean past level, so one whose direction is not known falls uphill.
                heading = given(
                        Column.LEAN_HEADING, row, riseDegrees(x, y, heading, height) < 0 ? heading + 180 : heading);
                lean = Math.max(
                        STEEPEST_LYING_DEGREES, LYING_DEGREES - Math.max(0, riseDegrees(x, y, heading, height)));
            }
            return new Tree(
                    model,
                    x,
                    y,
                    height,
                    (float) dbh,
                    (float) width,
                    crownBase(row, natural),
                    given(Column.ROTATION, row, natural.rotationDegrees()),
                    Math.min(90, lean),
                    heading,
                    (int) given(Column.BARK_TINT, row, natural.barkTint()),
                    (int) given(Column.LEAF_TINT, row, natural.leafTint()),
                    firstRecord == Tree.NO_RECORD ? Tree.NO_RECORD : firstRecord + row);
        } catch (IllegalArgumentException e) {
            throw new BadFileException(list.file(), list.line(row), String.valueOf(e.getMessage()));
        }
    }

    private float given(Column column, int row, float otherwise) {
        double value = list.get(column, row);
        return Double.isNaN(value) ? otherwise : (float) value;
    }

    private float crownBase(int row, Tree natural) {
        float base = (float) list.crownBaseMeters(row, natural.heightMeters());
        if (base > natural.heightMeters()) {
            highCrown.add(list.line(row));
        } else if (Float.isNaN(base) && !posed && list.status(row) == Status.LIVE) {
            usualCrown.add(list.line(row));
        }
        return base <= natural.heightMeters() ? base : natural.crownBaseMeters();
    }

    private float riseDegrees(double x, double y, float headingDegrees, float lengthMeters) {
        Heightmap land = world.heightmap();
        double heading = Math.toRadians(headingDegrees);
        double rise = land.heightAt(x + lengthMeters * Math.sin(heading), y + lengthMeters * Math.cos(heading))
                - land.heightAt(x, y);
        return (float) Math.toDegrees(Math.atan2(rise, lengthMeters));
    }

    /** Call once every census has been planted, and before any is planted again. */
    void report() {
        for (int row = 0; row < list.size() && list.censuses().size() > 1; row++) {
            if (list.census(row) == Censuses.NONE) {
                noCensus.add(list.line(row));
            }
        }
        estimates.report();
        usualCrown.report("crown bases taken from the species' model", list::note);
        highCrown.report("crown bases above the top of their tree are replaced by the model's", list::note);
        gone.report("stems not drawn for being gone, missing or not yet recruited", list::note);
        noCensus.report("rows left out for being of no census or year", list::note);
        noPosition.report("trees left out for lacking the chosen position", list::note);
        offTerrain.report("trees left out for being off the terrain", list::note);
    }
}
