package flywood.edit;

import static java.util.stream.Collectors.toUnmodifiableSet;

import flywood.world.Hash;
import flywood.world.Heightmap;
import flywood.world.Status;
import flywood.world.Terrain;
import flywood.world.Tree;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Every brush. A setting that is out of range throws an {@link IllegalArgumentException} that names it. */
public final class Brushes {
    /** The densest that {@link #plant} accepts: a tree to each square metre. */
    public static final double MAX_PER_HECTARE = 10_000;
    /** The widest spacing that {@link #plant} accepts. */
    public static final double MAX_SPACING_METERS = 100;
    /** The most that {@link #raise} and {@link #lower(double)} accept. */
    public static final double MAX_STEP_METERS = 100;

    private Brushes() {}

    /**
     * Fills gaps with trees until they stand at a density.
     *
     * @param mix each species, and its part of the whole in any unit; "fir" is a model's, and "listed:PSME" a tree list's
     * @param spacingMeters the least distance between trunks, which wins over the density; as wide as the density
     *     allows, it makes the rows of a plantation
     * @param heightMeters the trees' mean; 0 for full grown
     */
    public static Brush plant(Map<String, Double> mix, double perHectare, double spacingMeters, double heightMeters) {
        Mix species = new Mix(mix);
        require("the trees a hectare", perHectare, 1, MAX_PER_HECTARE);
        require("the spacing", spacingMeters, 0, MAX_SPACING_METERS);
        require("the height", heightMeters, heightMeters == 0 ? 0 : 0.1, 150);
        return new Brush("plant") {
            @Override
            void apply() {
                sow(
                        perHectare,
                        spacingMeters,
                        (x, y, chance) -> grow(species.draw(chance), heightMeters, x, y, chance));
            }
        };
    }

    /** Leaves each standing tree {@linkplain Tree#felled felled}, as a stump; or else clears everything, old stumps and logs included. */
    public static Brush fell(boolean stumps) {
        return new Brush("fell") {
            @Override
            void apply() {
                fell(tree -> !stumps || Stroke.stands(tree), stumps);
            }
        };
    }

    /**
     * Fells a share of the living trees that have a diameter in a range, ends included.
     *
     * @param species in any letter case, by the name of the model or as a tree list gave it; empty for all.
     *     "listed:fir" takes only the trees that are called fir, and not others that are drawn as firs.
     */
    public static Brush thin(
            double minDbhMeters, double maxDbhMeters, Set<String> species, double share, boolean stumps) {
        require("the least diameter", minDbhMeters, 0, maxDbhMeters);
        require("the share", share, 0, 1);
        List<SpeciesName> given = species.stream().map(SpeciesName::parse).toList();
        Set<String> names = given.stream().map(one -> lower(one.name())).collect(toUnmodifiableSet());
        Set<String> models = given.stream()
                .filter(one -> !one.listed())
                .map(one -> lower(one.name()))
                .collect(toUnmodifiableSet());
        return new Brush("thin") {
            @Override
            void apply() {
                fell(
                        tree -> Status.of(tree) == Status.LIVE && isOfSize(tree) && isOfSpecies(tree) && draw(share),
                        stumps);
            }

            /** Diameters are stored to the millimetre, and a float's last bit must not move one across a limit. */
            private boolean isOfSize(Tree tree) {
                return tree.dbhMeters() > minDbhMeters - 1e-5 && tree.dbhMeters() < maxDbhMeters + 1e-5;
            }

            private boolean isOfSpecies(Tree tree) {
                return names.isEmpty()
                        || models.contains(lower(tree.model().species()))
                        || names.contains(lower(world().tables().speciesOf(tree)));
            }
        };
    }

    /** Copies a tree, the Prototype, one to a brush's radius. Each has its species, faces its own way and has no record. */
    public static Brush stamp(Tree prototype) {
        return new Brush("stamp") {
            @Override
            void apply() {
                place((x, y, chance) -> prototype
                        .movedTo(x, y)
                        .turnedTo(360 * Hash.fraction(chance, 0))
                        .withRecord(Tree.NO_RECORD)
                        .withSpeciesRecord(prototype.speciesRecord()));
            }
        };
    }

    /**
     * Lifts the ground by so much at each step in the middle of the brush, and less towards its rim. Trees follow the
     * ground, and water keeps its level.
     */
    public static Brush raise(double metersPerStep) {
        return lift("raise", require("the step", metersPerStep, 0, MAX_STEP_METERS));
    }

    /** The reverse of {@link #raise}. It too takes a step of 0 or more. */
    public static Brush lower(double metersPerStep) {
        return lift("lower", -require("the step", metersPerStep, 0, MAX_STEP_METERS));
    }

    private static Brush lift(String name, double meters) {
        return new Brush(name) {
            @Override
            void apply() {
                shape(
                        1,
                        (land, column, row) -> land.sample(column, row)
                                + (world().getTile(column, row).isWater() ? 0 : meters));
            }
        };
    }

    /** Moves the ground a share of the way, each step, to the mean of its surroundings. */
    public static Brush smooth(double share) {
        require("the share", share, 0, 1);
        return new Brush("smooth") {
            @Override
            void apply() {
                shape(share, Brushes::meanAround);
            }
        };
    }

    /** Moves the ground a share of the way, each step, to the height at which the stroke began: for a lake or a terrace. */
    public static Brush level(double share) {
        require("the share", share, 0, 1);
        return new Brush("level") {
            @Override
            void apply() {
                shape(share, (land, column, row) -> startMeters());
            }
        };
    }

    /** Sets the kind of ground. Water removes the trees, stumps and logs that it reaches. */
    public static Brush paint(Terrain terrain) {
        return new Brush("paint") {
            @Override
            void apply() {
                cover(terrain);
            }
        };
    }

    private static double meanAround(Heightmap land, int column, int row) {
        double sum = 0;
        for (int i = 0; i < 9; i++) {
            sum += land.sample(column - 1 + i % 3, row - 1 + i / 3);
        }
        return sum / 9;
    }

    private static String lower(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    static double require(String what, double value, double low, double high) {
        if (!(value >= low && value <= high)) {
            throw new IllegalArgumentException(what + " must be " + low + " to " + high + ", not " + value);
        }
        return value;
    }
}
