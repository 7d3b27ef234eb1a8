package flywood.internal.render.residency;

import flywood.internal.render.canopy.CanopyMap;
import flywood.internal.render.impostor.ImpostorAtlas;
import flywood.visibility.DetailLevels;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Residency} has made ready for a frame's trees.
 *
 * @param models the trees' models as they look in the frame's season
 * @param impostors null in the plain look at full detail, which draws only full meshes
 * @param levels null whenever {@code impostors} is
 * @param canopy null if the frame neither draws the far canopy nor takes shade from it
 */
public record Resident(
        List<TreeModel> models,
        List<Undergrowth> undergrowth,
        List<TreeModel> undergrowthModels,
        @Nullable ImpostorAtlas impostors,
        @Nullable DetailLevels levels,
        @Nullable CanopyMap canopy) {}
