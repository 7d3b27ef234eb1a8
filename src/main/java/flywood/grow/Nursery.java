package flywood.grow;

import flywood.world.Heightmap;
import flywood.world.Proportions;
import flywood.world.Species;
import flywood.world.Tree;
import flywood.world.TreeModel;
import java.util.List;

/**
 * Grows a {@link Stem} into a {@link Tree}: its model, sizes, lean and tints. Heights are in metres and every other size
 * is a multiple of the model's own proportions, so a model may be in any unit.
 */
final class Nursery {
    /** The band of {@link Site#cover} above the threshold that is a stand's edge. */
    private static final float EDGE_COVER = 0.11f;
    /** Rise over run. A log would roll off anything steeper. */
    private static final float STEEPEST_FOR_LOG = 0.25f;

    private static final float SHORTEST_TREE_METERS = 2;

    private final Heightmap land;
    private final List<List<TreeModel>> byNiche;
    private final List<TreeModel> shrubs;
    private final List<TreeModel> snags;
    private final List<TreeModel> stumps;
    private final List<TreeModel> logs;

    Nursery(Heightmap land, Species species) {
        this.land = land;
        byNiche = Niche.ALL.stream()
                .map(niche -> species.variants(niche.species()))
                .toList();
        shrubs = genuine(species, "shrub");
        snags = genuine(species, "snag");
        stumps = genuine(species, "stump");
        logs = genuine(species, "log");
    }

    /** A tree that stands in for every species would make a poor log. */
    private static List<TreeModel> genuine(Species species, String name) {
        return species.variants(name).stream()
                .filter(model -> model.species().equals(name))
                .toList();
    }

    /** @param threshold the {@link Site#cover} at which the forest ends */
    Tree grow(Stem stem, float threshold) {
        Dice dice = new Dice(stem.seed());
        boolean waterside = stem.setting() == Stem.Setting.WATERSIDE;
        float edge = waterside ? 1 : Noise.smoothstep(threshold + EDGE_COVER, threshold, stem.cover());
        boolean outside = stem.cover() < threshold - 0.4f * EDGE_COVER;
        boolean scrub = outside && stem.setting() != Stem.Setting.OPEN;
        boolean lone = outside && !scrub;
        float exposure = Math.max(edge, 1 - stem.site().survival);
        float height = Niche.ALL.get(stem.niche()).heightMeters() * stem.site().stature * (1 + 0.28f * dice.bell());
        float shrubChance = scrub ? 0.72f : !stem.canopy() ? 0.08f + 0.7f * exposure : lone ? 0 : 0.2f * exposure;
        if (!shrubs.isEmpty() && dice.chance(shrubChance)) {
            return standing(stem, dice.oneOf(shrubs), dice.between(1.6f, waterside ? 6 : 4.6f), 0.3f, dice);
        }
        if (stem.canopy()) {
            if (!snags.isEmpty() && dice.chance(0.012f * (1 - edge))) {
                return standing(stem, dice.oneOf(snags), height * dice.between(0.55f, 0.95f), 0, dice);
            }
            boolean young = !lone && dice.chance(0.07f + 0.36f * edge + (scrub ? 0.3f : 0));
            height *= young ? dice.between(0.35f, 0.8f) : 1 - 0.14f * edge;
        } else if (!logs.isEmpty() && dice.chance(0.35f) && slopeAt(stem) < STEEPEST_FOR_LOG) {
            return lying(stem, dice.oneOf(logs), dice);
        } else if (!stumps.isEmpty() && dice.chance(0.14f)) {
            return lying(stem, dice.oneOf(stumps), dice);
        } else {
            height *= dice.between(0.14f, 0.5f);
        }
        return standing(
                stem, dice.oneOf(byNiche.get(stem.niche())), Math.max(SHORTEST_TREE_METERS, height), exposure, dice);
    }

    /** @param openness 0 to 1: a tree with light all round is stouter and wider, and keeps its low branches */
    private Tree standing(Stem stem, TreeModel model, float height, float openness, Dice dice) {
        Proportions own = model.proportions();
        float scale = height / own.heightMeters();
        float small = Noise.smoothstep(22, 4, height);
        float vigour = dice.bell();
        float dbh = 1 + 0.2f * vigour + 0.12f * dice.bell() + 0.2f * openness - 0.15f * small;
        float width = 1.02f + 0.14f * vigour + 0.1f * dice.bell() + 0.18f * openness + 0.14f * small;
        float base = Noise.lerp(1.1f, 0.55f, Math.max(openness, small)) * (1 + 0.16f * dice.bell());
        float lean = dice.roll();
        float yellow = 0.015f + 0.06f * stem.site().hue + 0.08f * dice.bell();
        return new Tree(
                model,
                stem.x(),
                stem.y(),
                height,
                Math.min(dbh * scale * own.dbhMeters(), Tree.MAX_DBH_METERS),
                Math.min(width * scale * own.crownWidthMeters(), Tree.MAX_SIZE_METERS),
                Math.min(base * scale * own.crownBaseMeters(), 0.9f * height),
                dice.between(0, 360),
                lean * (2 + 5 * lean * lean * lean) * (1 + small),
                dice.between(0, 360),
                barkTint(dice),
                tint(0.96f + 0.15f * dice.bell() + 0.06f * stem.site().hue + 0.04f * small, yellow));
    }

    /** Dead wood, at about its model's own size, tilted to rest on the slope. */
    private Tree lying(Stem stem, TreeModel model, Dice dice) {
        Proportions own = model.proportions();
        float scale = dice.between(0.65f, 1.2f);
        int column = land.columnAt(stem.x());
        int row = land.rowAt(stem.y());
        return new Tree(
                model,
                stem.x(),
                stem.y(),
                scale * own.heightMeters(),
                scale * own.dbhMeters(),
                scale * own.crownWidthMeters(),
                scale * own.crownBaseMeters(),
                dice.between(0, 360),
                (float) Math.toDegrees(StrictMath.atan(Math.min(slopeAt(stem), STEEPEST_FOR_LOG))),
                (float) Math.toDegrees(StrictMath.atan2(-land.slopeEast(column, row), -land.slopeNorth(column, row))),
                barkTint(dice),
                Tree.NO_TINT);
    }

    private float slopeAt(Stem stem) {
        return Tiles.slope(land, land.columnAt(stem.x()), land.rowAt(stem.y()));
    }

    private static int barkTint(Dice dice) {
        return tint(1 + 0.18f * dice.bell(), 0.05f * dice.bell());
    }

    /** Warmth moves red up and blue down: a leaf towards yellow, and bark towards brown. */
    private static int tint(float brightness, float warmth) {
        float level = 0x80 * brightness;
        return Math.round(level * (1 + 1.2f * warmth)) << 16
                | Math.round(level * (1 + 0.3f * warmth)) << 8
                | Math.round(level * (1 - warmth));
    }
}
