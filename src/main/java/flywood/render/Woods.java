package flywood.render;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.render.DrawSettings.Detail;
import flywood.render.Weather.Season;
import flywood.visibility.Cascades;
import flywood.visibility.CellTree;
import flywood.visibility.DetailLevels;
import flywood.visibility.VisibleTrees;
import flywood.visibility.VisibleUndergrowth;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the renderer derives from a world's trees, for one list of models in one season. What is costly is made when
 * a frame first needs it, and kept in step with the world by its revision.
 */
final class Woods implements GlObject {
    private final Gpu gpu;
    private final Programs programs;
    private final ModelStore store;
    private final World world;
    private final Frame frame;
    private final VisibleUndergrowth undergrowth;
    private final List<TreeModel> models;
    private final Foliage foliage;
    private final CellTree cells;
    private final VisibleTrees seen;
    private final List<VisibleTrees> casters = new ArrayList<>();
    private long revision;
    private @Nullable ImpostorAtlas atlas;
    private @Nullable DetailLevels levels;
    private @Nullable CanopyMap canopy;
    private boolean limited;

    Woods(Gpu gpu, Programs programs, ModelStore store, World world, Season season, Frame frame) {
        this.gpu = gpu;
        this.programs = programs;
        this.store = store;
        this.world = world;
        models = List.copyOf(world.models());
        foliage = new Foliage(season, models);
        this.frame = frame;
        undergrowth = new VisibleUndergrowth(world, frame.chooser);
        store.addAll(models);
        store.addAll(undergrowth.models());
        cells = new CellTree(world);
        revision = world.revision();
        seen = new VisibleTrees(cells, frame.chooser, frame.culling, foliage, models.size());
        for (int i = 0; i < Cascades.COUNT; i++) {
            casters.add(new VisibleTrees(cells, frame.cascades.view(i), frame.culling, foliage, models.size()));
        }
    }

    boolean isFor(Season season) {
        return foliage.season() == season && models.size() == world.models().size() && undergrowth.isCurrent();
    }

    /** Takes in the trees that were added since the last frame. */
    void catchUp() {
        if (revision != world.revision()) {
            cells.update();
            if (canopy != null && canopy.holds(cells.tallestMeters(), cells.reachMeters())) {
                canopy.forgetChangesAfter(revision);
            } else if (canopy != null) {
                canopy.close();
                canopy = null;
            }
            revision = world.revision();
        }
    }

    /** Nothing of any tree, undergrowth or the canopy's shell is further than this from the ground. */
    float extentMeters() {
        return 6 * Math.max(1, cells.tallestMeters()) + cells.reachMeters();
    }

    private ImpostorAtlas atlas() {
        if (atlas == null) {
            atlas = new ImpostorAtlas(gpu, programs, store, models, foliage);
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
            undergrowth.select();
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
            pass.draw(casters.get(cascade).view(), casters.get(cascade).instances(), models, foliage, atlas);
        }
    }

    void draw(TreePass pass) {
        if (frame.isFull()) {
            pass.draw(frame.camera, undergrowth.instances(), undergrowth.models(), foliage, null);
        }
        pass.draw(frame.camera, seen.instances(), models, foliage, atlas);
    }

    int treesDrawn() {
        return seen.instances().treeCount();
    }

    boolean isLimited() {
        return limited;
    }

    @Override
    public void close() {
        if (atlas != null) {
            atlas.close();
        }
        if (canopy != null) {
            canopy.close();
        }
    }
}
