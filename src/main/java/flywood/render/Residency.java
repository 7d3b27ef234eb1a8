package flywood.render;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.io.Resources;
import flywood.visibility.CellTree;
import flywood.visibility.Culling;
import flywood.visibility.DetailLevels;
import flywood.visibility.TerrainTree;
import flywood.world.Block;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.util.List;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The first step of a frame. It keeps everything that is derived from the land and the trees up to date: the quadtrees
 * that culling walks, and the meshes, impostors and maps on the GPU. What is costly is made when a frame first needs it.
 */
final class Residency implements GlObject {
    final CellTree trees;
    final TerrainTree terrain;
    final Culling culling;
    final SeasonalFoliage foliage = new SeasonalFoliage();
    final ModelStore meshes;

    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final Programs programs;
    private final World world;
    private final TerrainMaps terrainMaps;
    private final Texture noise;
    private final CanopyScale.Crowns crowns;
    private long groundRevision;
    private long treeRevision;
    private List<TreeModel> models = List.of();
    private List<Undergrowth> undergrowth = List.of();
    private List<TreeModel> undergrowthModels = List.of();
    private @Nullable ImpostorAtlas impostors;
    private @Nullable DetailLevels levels;
    private @Nullable CanopyMap canopy;
    private @Nullable HillShadeMap hillShade;

    Residency(Gpu gpu, Programs programs, World world) {
        this.gpu = gpu;
        this.programs = programs;
        this.world = world;
        meshes = scope.own(new ModelStore(gpu));
        terrainMaps = scope.own(new TerrainMaps(gpu, world));
        noise = scope.own(Textures.ofData(gpu, Resources.texture("noise.png")));
        terrain = new TerrainTree(world);
        culling = new Culling(world.heightmap(), world.cutout().isEmpty());
        trees = new CellTree(world);
        crowns = new CanopyScale.Crowns(world, trees);
        groundRevision = world.groundChanges().revision();
        treeRevision = world.treeChanges().revision();
    }

    /**
     * Takes in what has changed since the last frame, and loads what this one needs.
     *
     * @param lod whether the frame uses levels of detail
     */
    Resident update(boolean fullLook, boolean lod, Season season, Vector3fc toSun) {
        updateGround();
        updateModels(fullLook, season);
        updateTrees();
        if (fullLook) {
            hillShade = hillShade == null ? scope.own(new HillShadeMap(gpu, world.heightmap())) : hillShade;
            hillShade.setSun(toSun);
        }
        while ((fullLook || lod) && prepare(fullLook, season) < 1) {
            // Each turn loads one model's impostor.
        }
        // The full look takes shade from the canopy's maps, even where it does not draw them.
        boolean needsCanopy = fullLook || (lod && world.treeCount() > 0);
        if (impostors != null && levels == null && (fullLook || lod)) {
            levels = new DetailLevels(models, impostors.sharpUpToPixels());
        }
        if (impostors != null && canopy == null && needsCanopy) {
            canopy = new CanopyMap(
                    gpu, new CanopyTile.Forest(world, trees.spans(), impostors.shapes(), foliage, canopyScale()));
        }
        return new Resident(models, undergrowth, undergrowthModels, impostors, levels, needsCanopy ? canopy : null);
    }

    /** Loads or bakes one more model's impostor, and returns the fraction that is ready. */
    double prepare(boolean fullLook, Season season) {
        updateModels(fullLook, season);
        impostors = impostors == null ? new ImpostorAtlas(gpu, programs, meshes, models) : impostors;
        return impostors.fillNext();
    }

    private void updateGround() {
        if (groundRevision != world.groundChanges().revision()) {
            Block samples = world.groundChanges().since(groundRevision).stream()
                    .reduce(Block::with)
                    .orElseThrow();
            terrainMaps.refresh(samples);
            culling.refresh(samples);
            terrain.refresh(samples);
            if (hillShade != null) {
                hillShade.refresh(samples);
            }
            groundRevision = world.groundChanges().revision();
        }
    }

    private void updateModels(boolean fullLook, Season season) {
        if (foliage.update(world.models(), fullLook ? season : Season.SUMMER) && canopy != null) {
            canopy.forgetAll();
        }
        if (!models.equals(foliage.models())) {
            models = foliage.models();
            meshes.addAll(models);
            closeTreeCaches();
        }
        if (!undergrowth.equals(world.undergrowth())) {
            undergrowth = world.undergrowth();
            undergrowthModels =
                    undergrowth.stream().map(Undergrowth::model).distinct().toList();
            meshes.addAll(undergrowthModels);
        }
    }

    private void updateTrees() {
        trees.refreshModels();
        if (treeRevision != world.treeChanges().revision()) {
            Set<Block> changed = world.treeChanges().since(treeRevision);
            changed.forEach(trees::refresh);
            changed.forEach(crowns::refresh);
            if (canopy != null && canopy.scale().equals(canopyScale())) {
                canopy.forget(changed);
            } else if (canopy != null) {
                canopy.close();
                canopy = null;
            }
            treeRevision = world.treeChanges().revision();
        }
    }

    private CanopyScale canopyScale() {
        return CanopyScale.of(crowns, trees.tallestMeters(), trees.reachMeters());
    }

    /** Binds the textures that cover the land, each to its own unit. */
    void bindMaps() {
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
