package flywood.internal.render.residency;

import flywood.internal.render.canopy.CanopyMap;
import flywood.internal.visibility.DetailLevels;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Residency} has made ready for a frame's trees.
 *
 * @param models the trees' models as they look in the frame's season
 * @param undergrowthModels the distinct models of the undergrowth
 * @param canopy null until a frame draws the far canopy or takes shade from it
 */
public record Resident(
        List<TreeModel> models,
        DetailLevels levels,
        List<Undergrowth> undergrowth,
        List<TreeModel> undergrowthModels,
        @Nullable CanopyMap canopy) {}
