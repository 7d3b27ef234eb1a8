package flywood.render;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.render.DrawSettings.Detail;
import flywood.visibility.Cascades;
import flywood.visibility.CellTree;
import flywood.visibility.DetailLevels;
import flywood.visibility.VisibleTrees;
import flywood.visibility.VisibleUndergrowth;
import flywood.world.TreeModel;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the renderer derives from a world's trees, for one list of models. What is costly is made when
 * a frame first needs it, and kept in step with the world by its revision.
 */
final class Woods implements GlObject {
    private final Gpu gpu;
    private final Programs programs;
    private final ModelStore store;
    private final World world;
    private final Frame frame;
    private final VisibleUndergrowth undergrowth;
    private List<TreeModel> models;
    private final Foliage foliage;
    private final CellTree cells;
    private final VisibleTrees seen;
    private final List<VisibleTrees> casters = new ArrayList<>();
    private long revision;
    private @Nullable ImpostorAtlas atlas;
    private @Nullable DetailLevels levels;
    private @Nullable CanopyMap canopy;
    private boolean limited;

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
        revision = world.treeChanges().revision();
        seen = new VisibleTrees(cells, frame.chooser, frame.culling, foliage, models.size());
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

    /** Takes in the trees that were added since the last frame. */
    void catchUp() {
        if (revision != world.treeChanges().revision()) {
            cells.update();
            if (canopy != null && canopy.holds(cells.tallestMeters(), cells.reachMeters())) {
                canopy.forgetChangesAfter(revision);
            } else if (canopy != null) {
                canopy.close();
                canopy = null;
            }
            revision = world.treeChanges().revision();
        }
    }

    /** Nothing of any tree, undergrowth or the canopy's shell is further than this from the ground. */
    float extentMeters() {
        return 6 * Math.max(1, cells.tallestMeters()) + cells.reachMeters();
    }

    private ImpostorAtlas atlas() {
        if (atlas == null) {
            atlas = new ImpostorAtlas(gpu, programs, store, models);
        }
        return atlas;
    }

    private DetailLevels levels() {
        if (levels == null) {
            levels = new DetailLevels(models, models.size(), atlas().sharpUpToPixels());
        }
        return levels;
    }

    CanopyMap canopy() {
        if (canopy == null) {
            float ceiling = Math.max(1, cells.tallestMeters());
            canopy = new CanopyMap(
                    gpu, new CanopyTile.Forest(world, atlas().shapes(), foliage, ceiling, cells.reachMeters()));
        }
        return canopy;
    }

    /** Chooses what the camera draws one by one, as far as {@code farMeters}, and what casts shadows. */
    void select(float farMeters) {
        DrawSettings settings = frame.settings;
        boolean stopped =
                seen.select(settings.detail() == Detail.AUTO ? levels() : null, farMeters, settings.treeLimit());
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
            pass.draw(casters.get(cascade).view(), casters.get(cascade).instances(), models, atlas);
        }
    }

    void draw(TreePass pass) {
        if (frame.isFull()) {
            pass.draw(frame.camera, undergrowth.instances(), undergrowth.models(), null);
        }
        pass.draw(frame.camera, seen.instances(), models, atlas);
    }

    int treesDrawn() {
        return seen.instances().treeCount();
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
