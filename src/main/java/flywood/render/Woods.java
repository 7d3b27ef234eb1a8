package flywood.render;

import static java.util.Objects.requireNonNull;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.render.DrawSettings.Detail;
import flywood.visibility.Cascades;
import flywood.visibility.CellTree;
import flywood.visibility.DepthGrid;
import flywood.visibility.DetailLevels;
import flywood.visibility.VisibleTrees;
import flywood.visibility.VisibleUndergrowth;
import flywood.world.Block;
import flywood.world.TreeModel;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the renderer derives from a world's trees, for one list of models. What is costly is made when
 * a frame first needs it, and kept in step with the world by its revision.
 */
final class Woods implements GlObject {
    /** In a smaller forest, drawing the hidden trees costs less than waiting for the depth buffer. */
    private static final int TREES_WORTH_TESTING = 4000;

    private final Gpu gpu;
    private final Programs programs;
    private final ModelStore store;
    private final World world;
    private final Frame frame;
    private final VisibleUndergrowth undergrowth;
    private List<TreeModel> models;
    private final Foliage foliage;
    private final CellTree cells;
    private final CanopyScale.Crowns crowns;
    private final VisibleTrees seen;
    /** The trees beyond those, when they are chosen only after the near trees are drawn. */
    private final VisibleTrees behind;

    private final List<VisibleTrees> casters = new ArrayList<>();
    private long revision;
    private @Nullable ImpostorAtlas atlas;
    private @Nullable DetailLevels levels;
    private @Nullable CanopyMap canopy;
    private boolean limited;
    private float nearMeters;
    private float farMeters;

    Woods(Gpu gpu, Programs programs, ModelStore store, World world, Frame frame) {
        this.gpu = gpu;
        this.programs = programs;
        this.store = store;
        this.world = world;
        foliage = new Foliage(world.models());
        models = foliage.models();
        this.frame = frame;
        undergrowth = new VisibleUndergrowth(world, frame.chooser);
        store.addAll(models);
        store.addAll(undergrowth.models());
        cells = new CellTree(world);
        crowns = new CanopyScale.Crowns(world);
        revision = world.treeChanges().revision();
        seen = new VisibleTrees(cells, frame.chooser, frame.culling, foliage, models.size());
        behind = new VisibleTrees(cells, frame.chooser, frame.culling, foliage, models.size());
        for (int i = 0; i < Cascades.COUNT; i++) {
            casters.add(new VisibleTrees(cells, frame.cascades.view(i), frame.culling, foliage, models.size()));
        }
    }

    /** Whether the world still has just the models that this was made for. */
    boolean isCurrent() {
        return models.size() == world.models().size() && undergrowth.isCurrent();
    }

    /** Colours change the canopy's maps; only leaves that fall or return change the impostors too. */
    void setSeason(Season season) {
        if (foliage.setSeason(season)) {
            if (!models.equals(foliage.models())) {
                models = foliage.models();
                store.addAll(models);
                close();
            } else if (canopy != null) {
                canopy.forgetAll();
            }
        }
    }

    /** Takes in the cells that have changed since the last frame. */
    void catchUp() {
        if (revision != world.treeChanges().revision()) {
            Set<Block> changed = world.treeChanges().since(revision);
            changed.forEach(cells::refresh);
            changed.forEach(crowns::refresh);
            if (canopy != null && canopy.scale().equals(canopyScale())) {
                canopy.forget(changed);
            } else if (canopy != null) {
                canopy.close();
                canopy = null;
            }
            revision = world.treeChanges().revision();
        }
    }

    private CanopyScale canopyScale() {
        return CanopyScale.of(crowns, cells.tallestMeters(), cells.reachMeters());
    }

    /** Nothing of any tree, undergrowth or the canopy's shell is further than this from the ground. */
    float extentMeters() {
        return 6 * Math.max(1, cells.tallestMeters()) + cells.reachMeters();
    }

    /** Readies one more model's impostor, and returns the share that is ready. */
    double prepare() {
        if (atlas == null) {
            atlas = new ImpostorAtlas(gpu, programs, store, models);
        }
        return atlas.fillNext();
    }

    private ImpostorAtlas atlas() {
        while (prepare() < 1) {
            // Each turn readies one model.
        }
        return requireNonNull(atlas);
    }

    private DetailLevels levels() {
        float impostorPixels = atlas().sharpUpToPixels();
        if (levels == null) {
            levels = new DetailLevels(models, impostorPixels);
        }
        return levels;
    }

    CanopyMap canopy() {
        if (canopy == null) {
            canopy = new CanopyMap(
                    gpu, new CanopyTile.Forest(world, cells.spans(), atlas().shapes(), foliage, canopyScale()));
        }
        return canopy;
    }

    /**
     * Chooses what the camera draws one by one, as far as {@code farMeters}, and what casts shadows. With
     * {@code occlude}, the choice of the trees far enough to be impostors may be left until the others are drawn.
     */
    void select(float farMeters, boolean occlude) {
        DrawSettings settings = frame.settings;
        DetailLevels chosen = settings.detail() == Detail.AUTO ? levels() : null;
        seen.setDissolve(settings.dissolve());
        behind.setDissolve(settings.dissolve());
        this.farMeters = farMeters;
        nearMeters = farMeters;
        boolean stopped = false;
        if (occlude
                && chosen != null
                && world.treeCount() > TREES_WORTH_TESTING
                && settings.treeLimit() >= world.treeCount()) {
            float largest = Math.max(cells.tallestMeters(), 2 * cells.reachMeters());
            nearMeters = Math.min(farMeters, largest * frame.chooser.pixelsPerMeter(1) / atlas().sharpUpToPixels());
            seen.selectBetween(-1, nearMeters, chosen, farMeters, null);
        } else {
            stopped = seen.select(chosen, farMeters, settings.treeLimit());
        }
        seen.instances().sort(settings.treeLimit());
        limited = stopped || seen.instances().isCut();
        if (frame.isFull()) {
            undergrowth.select(
                    frame.supersampling(), Foliage.turfTint(frame.weather().season()));
            // Under a tree limit, casters are simplified whatever the detail, or they would undo the limit.
            boolean full = settings.detail() == Detail.FULL && settings.treeLimit() == DrawSettings.NO_LIMIT;
            for (int cascade = 0; cascade < Cascades.COUNT; cascade++) {
                casters.get(cascade).select(full ? null : levels(), Float.MAX_VALUE, DrawSettings.NO_LIMIT);
                casters.get(cascade).instances().sort(DrawSettings.NO_LIMIT);
            }
        }
    }

    void drawShadows(TreePass pass) {
        for (int cascade = 0; cascade < Cascades.COUNT && frame.isFull(); cascade++) {
            frame.shadows().beginCascade(cascade);
            VisibleTrees chosen = casters.get(cascade);
            pass.drawMeshes(chosen.view(), chosen.instances(), models);
            pass.drawImpostors(chosen.view(), chosen.instances(), atlas);
        }
    }

    void draw(TreePass pass, Canvas canvas) {
        if (frame.isFull()) {
            pass.drawMeshes(frame.camera, undergrowth.instances(), undergrowth.models());
        }
        pass.drawMeshes(frame.camera, seen.instances(), models);
        pass.drawImpostors(frame.camera, seen.instances(), atlas);
        if (nearMeters < farMeters) {
            DepthGrid drawn = canvas.readDepths(frame);
            frame.laps.mark("occlusion");
            frame.beginChoosing();
            behind.selectBetween(nearMeters, farMeters, levels, farMeters, drawn);
            behind.instances().sort(DrawSettings.NO_LIMIT);
            frame.endChoosing();
            pass.drawMeshes(frame.camera, behind.instances(), models);
            pass.drawImpostors(frame.camera, behind.instances(), atlas);
        }
    }

    int treesDrawn() {
        return seen.instances().treeCount()
                + (nearMeters < farMeters ? behind.instances().treeCount() : 0);
    }

    boolean isLimited() {
        return limited;
    }

    /** Frees what is on the GPU. A later frame would make it again. */
    @Override
    public void close() {
        if (atlas != null) {
            atlas.close();
            atlas = null;
        }
        if (canopy != null) {
            canopy.close();
            canopy = null;
        }
    }
}
