package flywood.internal.render.residency;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.internal.render.canopy.CanopyMap;
import flywood.internal.render.canopy.CanopyScale;
import flywood.internal.render.canopy.CanopyTile;
import flywood.internal.render.impostor.ImpostorAtlas;
import flywood.internal.render.lighting.HillShadeMap;
import flywood.internal.render.model.ModelStore;
import flywood.internal.render.model.SeasonalFoliage;
import flywood.internal.render.model.Textures;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Sampler;
import flywood.internal.render.terrain.TerrainMaps;
import flywood.io.Resources;
import flywood.source.HeightSource;
import flywood.source.TreeSource;
import flywood.visibility.Culling;
import flywood.visibility.DetailLevels;
import flywood.world.Block;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import flywood.world.Weather.Season;
import java.util.List;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The first step of a frame. It keeps everything that is derived from the land and the trees up to date: the quadtrees
 * that culling walks, and the meshes, impostors and maps on the GPU. What is costly is made when a frame first needs it.
 */
public final class Residency implements GlObject {

    public final Culling culling;
    public final SeasonalFoliage foliage = new SeasonalFoliage();
    public final ModelStore meshes;

    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final Programs programs;
    private final TreeSource trees;
    private final HeightSource heights;
    private final TerrainMaps terrainMaps;
    private final Texture noise;

    private List<TreeModel> models = List.of();
    private List<Undergrowth> undergrowth = List.of();
    private List<TreeModel> undergrowthModels = List.of();
    private @Nullable ImpostorAtlas impostors;
    private @Nullable DetailLevels levels;
    private @Nullable CanopyMap canopy;
    private @Nullable HillShadeMap hillShade;

    public Residency(Gpu gpu, Programs programs, TreeSource trees, HeightSource heights) {
        this.gpu = gpu;
        this.programs = programs;
        this.trees = trees;
        this.heights = heights;
        meshes = scope.own(new ModelStore(gpu));
        terrainMaps = scope.own(new TerrainMaps(gpu, heights));
        noise = scope.own(Textures.ofData(gpu, Resources.texture("noise.png")));
        culling = new Culling(heights);
    }

    /**
     * Takes in what has changed since the last frame, and loads what this one needs.
     *
     * @param lod whether the frame uses levels of detail
     */
    public Resident update(boolean fullLook, boolean lod, Season season, Vector3fc toSun) {
        Block ground = heights.update().orElse(null);
        if (ground != null) {
            refreshGround(ground);
        }
        Set<Block> cells = trees.update();
        updateModels(fullLook, season);
        if (canopy != null && !cells.isEmpty()) {
            refreshCanopy(canopy, cells);
        }
        if (fullLook) {
            hillShade = hillShade == null ? scope.own(new HillShadeMap(gpu, heights.overview())) : hillShade;
            hillShade.setSun(toSun);
        }
        while ((fullLook || lod) && prepare(fullLook, season) < 1) {
            // Each turn loads one model's impostor.
        }
        // The full look takes shade from the canopy's maps, even where it does not draw them.
        boolean needsCanopy = fullLook || (lod && trees.summary().treeCount() > 0);
        if (impostors != null && levels == null && (fullLook || lod)) {
            levels = new DetailLevels(models, impostors.sharpUpToPixels());
        }
        if (impostors != null && canopy == null && needsCanopy) {
            canopy = new CanopyMap(
                    gpu,
                    heights.overview(),
                    new CanopyTile.Forest(trees, impostors.shapes(), foliage, CanopyScale.of(trees.summary())));
        }
        return new Resident(models, undergrowth, undergrowthModels, impostors, levels, needsCanopy ? canopy : null);
    }

    /** Loads or bakes one more model's impostor, and returns the fraction that is ready. */
    public double prepare(boolean fullLook, Season season) {
        updateModels(fullLook, season);
        impostors = impostors == null ? new ImpostorAtlas(gpu, programs, meshes, models) : impostors;
        return impostors.fillNext();
    }

    private void refreshGround(Block samples) {
        terrainMaps.refresh(samples);
        culling.refresh(samples);
        if (hillShade != null) {
            hillShade.refresh(samples);
        }
    }

    private void updateModels(boolean fullLook, Season season) {
        if (foliage.update(trees.models(), fullLook ? season : Season.SUMMER) && canopy != null) {
            canopy.forgetAll();
        }
        if (!models.equals(foliage.models())) {
            models = foliage.models();
            meshes.addAll(models);
            closeTreeCaches();
        }
        if (!undergrowth.equals(trees.undergrowth())) {
            undergrowth = trees.undergrowth();
            undergrowthModels =
                    undergrowth.stream().map(Undergrowth::model).distinct().toList();
            meshes.addAll(undergrowthModels);
        }
    }

    private void refreshCanopy(CanopyMap map, Set<Block> cells) {
        if (map.scale().equals(CanopyScale.of(trees.summary()))) {
            map.forget(cells);
        } else {
            map.close();
            canopy = null;
        }
    }

    /** Binds the textures that cover the land, each to its own unit. */
    public void bindMaps() {
        Sampler.NOISE.bind(noise);
        terrainMaps.bind();
        if (hillShade != null) {
            hillShade.bind();
        }
        if (canopy != null) {
            canopy.bind();
        }
    }

    private void closeTreeCaches() {
        if (impostors != null) {
            impostors.close();
        }
        if (canopy != null) {
            canopy.close();
        }
        impostors = null;
        levels = null;
        canopy = null;
    }

    @Override
    public void close() {
        closeTreeCaches();
        scope.close();
    }
}
