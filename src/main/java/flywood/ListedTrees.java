package flywood;

import flywood.io.BadFileException;
import flywood.io.Column;
import flywood.io.Tally;
import flywood.io.TreeList;
import flywood.world.CoordinateSystem;
import flywood.world.Proportions;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Stands the trees of one list in a world, and accounts for each that could not be taken as it was. */
final class ListedTrees {
    private final TreeList list;
    private final ModelChoice models;
    /** By the list's species index; the last is for rows that name none. Filled on first use. */
    private final List<List<TreeModel>> variants = new ArrayList<>();

    private final double meanHeightMeters;
    private final Tally offTerrain = new Tally();
    private final Tally noHeight = new Tally();
    private final Tally noSpecies = new Tally();
    private final Tally highCrown = new Tally();

    ListedTrees(TreeList list, ModelChoice models) {
        this.list = list;
        this.models = models;
        this.meanHeightMeters = list.summary(Column.HEIGHT).getAverage();
        for (int i = 0; i <= list.species().size(); i++) {
            variants.add(List.of());
        }
    }

    /** Returns the notes. */
    List<String> plant(World world, CoordinateSystem units, long seed) {
        if (list.size() > 0 && meanHeightMeters == 0) {
            throw new BadFileException(list.file(), "no tree has a height");
        }
        for (int row = 0; row < list.size(); row++) {
            double x = units.mapX(list.get(Column.X, row));
            double y = units.mapY(list.get(Column.Y, row));
            if (!world.contains(x, y)) {
                offTerrain.add(list.line(row));
                continue;
            }
            try {
                world.add(tree(row, x, y, seed));
            } catch (IllegalArgumentException e) {
                throw new BadFileException(list.file(), list.line(row), String.valueOf(e.getMessage()));
            }
        }
        if (list.size() > 0 && offTerrain.count() == list.size()) {
            throw new BadFileException(list.file(), missedTerrain(world, units));
        }
        return notes();
    }

    private Tree tree(int row, double x, double y, long seed) {
        // Chance goes by position, so that sorting the file does not change the forest.
        long chance = new SplittableRandom(seed + 1_000_003 * Math.round(100 * x) + Math.round(100 * y)).nextLong();
        List<TreeModel> choices = variantsOf(row);
        TreeModel model = choices.get((int) ((chance >>> 32) % choices.size()));
        double height = list.get(Column.HEIGHT, row);
        if (!(height > 0)) {
            noHeight.add(list.line(row));
            height = meanHeightMeters;
        }
        height = Math.max(height, 0.01f);
        Proportions own = model.proportions();
        double scale = height / own.heightMeters();
        double crownBase = list.get(Column.CROWN_BASE, row);
        if (crownBase > height) {
            highCrown.add(list.line(row));
        }
        double rotation = list.get(Column.ROTATION, row);
        return new Tree(
                model,
                x,
                y,
                (float) height,
                sizeOr(Column.DBH, row, own.dbhMeters() * scale),
                sizeOr(Column.CROWN_WIDTH, row, own.crownWidthMeters() * scale),
                (float) (crownBase <= height ? crownBase : own.crownBaseMeters() * scale),
                (float) (Double.isNaN(rotation) ? Math.floorMod(chance, 360) : rotation),
                0,
                0,
                Tree.NO_TINT,
                Tree.NO_TINT);
    }

    /** Inventories write 0 for a size that was not measured. */
    private float sizeOr(Column column, int row, double estimate) {
        double given = list.get(column, row);
        return (float) (given > 0 ? given : estimate);
    }

    private List<TreeModel> variantsOf(int row) {
        double given = list.get(Column.SPECIES, row);
        int unnamed = list.species().size();
        int index = Double.isNaN(given) ? unnamed : (int) given;
        if (index == unnamed) {
            noSpecies.add(list.line(row));
        }
        if (variants.get(index).isEmpty()) {
            variants.set(
                    index,
                    models.variants(index == unnamed ? "" : list.species().get(index)));
        }
        return variants.get(index);
    }

    private String missedTerrain(World world, CoordinateSystem units) {
        DoubleSummaryStatistics x = list.summary(Column.X);
        DoubleSummaryStatistics y = list.summary(Column.Y);
        var land = world.heightmap();
        return "no tree is on the terrain: the trees cover " + box(x.getMin(), x.getMax(), y.getMin(), y.getMax())
                + " and the terrain "
                + box(
                        units.ownX(land.west()),
                        units.ownX(land.east()),
                        units.ownY(land.south()),
                        units.ownY(land.north()))
                + "; give both in the same coordinates";
    }

    private static String box(double west, double east, double south, double north) {
        return String.format(Locale.ROOT, "x %.2f to %.2f, y %.2f to %.2f", west, east, south, north);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<String> unknown =
                list.species().stream().filter(name -> !models.knows(name)).toList();
        if (!unknown.isEmpty()) {
            notes.add("species with no model are drawn as " + ModelChoice.DEFAULT_SPECIES + ": "
                    + BadFileException.quote(String.join(", ", unknown)));
        }
        if (!models.knows("")) {
            noSpecies.report("trees with no species are drawn as " + ModelChoice.DEFAULT_SPECIES, notes::add);
        }
        noHeight.report(
                String.format(Locale.ROOT, "trees with no height are given the mean, %.1f m", meanHeightMeters),
                notes::add);
        highCrown.report("crown bases above the top of their tree are replaced by the model's", notes::add);
        offTerrain.report("trees left out for being off the terrain", notes::add);
        notes.replaceAll(note -> list.file().getFileName() + ": " + note);
        notes.addAll(0, list.notes());
        return notes;
    }
}
