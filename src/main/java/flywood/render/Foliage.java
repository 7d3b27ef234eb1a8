package flywood.render;

import flywood.render.Weather.Season;
import flywood.visibility.VisibleTrees;
import flywood.world.Material;
import flywood.world.TreeModel;
import flywood.world.TreeRow;
import java.util.List;

/** What a season does to deciduous leaves, for single trees and the far canopy alike. */
final class Foliage implements VisibleTrees.LeafTint {
    private static final int SPRING_GREEN = 0xa8a478;
    /** Tints that turn summer green to the colours of autumn: gold, amber, rust, and one that is late to turn. */
    private static final int[] AUTUMN = {0xf0b068, 0xe89060, 0xd87060, 0xe0a870, 0xc08070, 0xb09470};

    private final Season season;
    private final boolean[] deciduous;

    Foliage(Season season, List<TreeModel> models) {
        this.season = season;
        this.deciduous = new boolean[models.size()];
        for (int i = 0; i < deciduous.length; i++) {
            deciduous[i] = isDeciduous(models.get(i));
        }
    }

    private static boolean isDeciduous(TreeModel model) {
        for (int i = 0; i < model.parts().size(); i++) {
            if (model.parts().get(i).material().kind() == Material.Kind.DECIDUOUS) {
                return true;
            }
        }
        return false;
    }

    boolean isBare(TreeModel model) {
        return season == Season.WINTER && isDeciduous(model);
    }

    Season season() {
        return season;
    }

    boolean shows(Material material) {
        return season != Season.WINTER || material.kind() != Material.Kind.DECIDUOUS;
    }

    @Override
    public int of(int[] rows, int at) {
        int tint = TreeRow.leafTint(rows, at);
        int model = TreeRow.model(rows, at);
        if (season == Season.SUMMER || !deciduous[model]) {
            return tint;
        }
        // Each model has its own colour, and some of its trees have the next one.
        int turned = season == Season.SPRING
                ? SPRING_GREEN
                : AUTUMN[(model + ((rows[at] * 0x9e3779b9) >>> 31)) % AUTUMN.length];
        int product = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            product |= Math.min(255, ((tint >> shift) & 0xff) * ((turned >> shift) & 0xff) / 128) << shift;
        }
        return product;
    }
}
