package flywood.edit;

import flywood.world.Area;
import flywood.world.Camera;
import flywood.world.Journal;
import flywood.world.Species;
import flywood.world.SpeciesIndex;
import flywood.world.Status;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Changes a world so that it can be changed back. Edits act on the year that is shown, and their results follow from
 * the calls alone. While it is in use, nothing else may change the world's trees or ground.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class Editor {
    /** The smallest brush that {@link #begin} accepts. */
    public static final double MIN_RADIUS_METERS = 0.5;
    /** The largest brush that {@link #begin} accepts. {@link #fill} has no limit. */
    public static final double MAX_RADIUS_METERS = 500;

    private static final double HECTARE_RADIUS_METERS = 100 / Math.sqrt(Math.PI);

    /** A state of the world, to be compared and nothing else: equal versions are the same world. */
    public record Version(long edit, long strokeStep, Map<String, Camera> viewpoints) {}

    private final World world;
    private final Palette palette;
    private final History history = new History();
    private final List<Consumer<Edit>> listeners = new CopyOnWriteArrayList<>();
    private @Nullable Stroke stroke;
    private @Nullable Drag drag;
    private long steps;
    private volatile @Nullable Version saved;

    /** Any species that the world has no model of is asked of {@code others}. */
    public Editor(World world, Species others) {
        this.world = world;
        palette = new Palette(world, others);
        saved = version();
    }

    /** The very world that was given, not a copy. Query and draw it, but change it only through this editor. */
    public World world() {
        return world;
    }

    /** The listener hears of each edit as it ends, unless that changed nothing. */
    public void onEdit(Consumer<Edit> listener) {
        listeners.add(listener);
    }

    /** Starts a stroke, which is one step of the history. Like every other change, it ends any stroke in progress. */
    public void begin(Brush brush, double radiusMeters, long seed) {
        Brushes.require("the radius", radiusMeters, MIN_RADIUS_METERS, MAX_RADIUS_METERS);
        open(brush.name(), seed);
        drag = new Drag(brush, radiusMeters);
    }

    /** Presses the brush at a map position. Without a stroke it does nothing. */
    public void step(double x, double y) {
        if (stroke != null && drag != null && stroke.year != world.shownYear()) {
            begin(drag.brush, drag.radiusMeters, stroke.seed);
        }
        if (stroke != null && drag != null) {
            steps++;
            drag.step(stroke, x, y);
        }
    }

    /** Returns what the stroke did; empty if there was none, or it changed nothing. */
    public Optional<Edit> end() {
        Stroke ending = stroke;
        stroke = null;
        drag = null;
        if (ending == null) {
            return Optional.empty();
        }
        ending.journal.close();
        if (ending.journal.sizeBytes() == 0) {
            return Optional.empty();
        }
        Edit edit = ending.soFar();
        history.add(edit, ending.journal);
        listeners.forEach(listener -> listener.accept(edit));
        return Optional.of(edit);
    }

    /** True from {@link #begin} until {@link #end}, or until another edit, an undo or a redo ends the stroke. */
    public boolean isStroking() {
        return stroke != null;
    }

    /** Applies a brush once, evenly, to a whole area such as a polygon. */
    public Optional<Edit> fill(Brush brush, Area area, long seed) {
        return whole(brush.name(), seed, filling -> {
            brush.touch(filling, Dab.even(area));
            return end();
        });
    }

    /**
     * Puts one tree in the place of another, as one step of the history.
     *
     * @return the tree as it is stored, with its sizes rounded, which is the one to name next time
     * @throws IllegalArgumentException if there is no such tree, or the changed one is off the land
     */
    public Tree change(Tree tree, Tree changed) {
        return replace("change", tree, unused -> changed);
    }

    /**
     * Gives a tree another species, and returns it as {@link #change} does. It keeps its sizes, and one that is felled
     * stays so. The species is a model's, such as "oak", or a tree list's, such as "listed:PSME", which leaves a dead
     * tree dead. The species "stump" fells it.
     */
    public Tree changeSpecies(Tree tree, String species) {
        return replace("change", tree, changing -> {
            SpeciesName name = SpeciesName.parse(species);
            String present = name.listed()
                    ? world.tables().speciesOf(tree)
                    : tree.model().species();
            if (present.equals(name.name())) {
                return tree;
            }
            int record = changing.speciesRecord(species);
            if (record != Tree.NO_RECORD && Status.of(tree.model().species()) != Status.LIVE) {
                return tree.withSpeciesRecord(record);
            }
            TreeModel model = changing.model(species, (int) tree.rotationDegrees());
            if (Status.of(model.species()) == Status.STUMP) {
                return tree.felled(model);
            }
            return tree.withModel(model).withSpeciesRecord(name.listed() ? record : tree.speciesRecord());
        });
    }

    /** Moves a tree to a map position, and returns it as {@link #change} does. As with planting, water is refused. */
    public Tree move(Tree tree, double x, double y) {
        if (world.contains(x, y) && !world.isDry(x, y)) {
            throw new IllegalArgumentException("a tree cannot stand in water");
        }
        return replace("move", tree, unused -> tree.movedTo(x, y));
    }

    /**
     * Takes one tree away, and leaves no stump.
     *
     * @throws IllegalArgumentException if there is no such tree
     */
    public void delete(Tree tree) {
        whole("delete", 0, deleting -> {
            deleting.cover(Area.circle(tree.x(), tree.y(), HECTARE_RADIUS_METERS));
            world.remove(tree);
            deleting.count(tree, null);
            return end();
        });
    }

    private Tree replace(String name, Tree tree, Function<Stroke, Tree> successor) {
        return whole(name, 0, changing -> {
            Tree changed = successor.apply(changing);
            if (changed.equals(tree)) {
                end();
                return tree;
            }
            Area around = Area.circle(tree.x(), tree.y(), HECTARE_RADIUS_METERS);
            changing.cover(around);
            if (!around.contains(changed.x(), changed.y())) {
                changing.cover(Area.circle(changed.x(), changed.y(), HECTARE_RADIUS_METERS));
            }
            Tree stored = world.replace(tree, changed);
            changing.count(tree, stored);
            end();
            return stored;
        });
    }

    /** Does an edit that ends itself. One that is refused half way leaves no trace. */
    private <T> T whole(String name, long seed, Function<Stroke, T> edit) {
        Stroke opened = open(name, seed);
        try {
            return edit.apply(opened);
        } catch (RuntimeException e) {
            if (stroke != null) {
                stroke = null;
                opened.journal.close();
                opened.journal.undo();
            }
            throw e;
        }
    }

    private Stroke open(String name, long seed) {
        end();
        stroke = new Stroke(name, world, palette, seed);
        return stroke;
    }

    /** Returns the edit that was taken back, if there was one. If that changed trees, their year is shown. */
    public Optional<Edit> undo() {
        end();
        return history.undo();
    }

    /** Returns the edit that was done again, if there was one. A new edit forgets all that could be redone. */
    public Optional<Edit> redo() {
        end();
        return history.redo();
    }

    /** Also true during the first stroke, once that has changed something. */
    public boolean canUndo() {
        return history.canUndo() || isChanging();
    }

    /** False as soon as a stroke changes something, though it has not ended. */
    public boolean canRedo() {
        return history.canRedo() && !isChanging();
    }

    /** The stroke in progress as far as it has gone, or else the edit that {@link #undo()} would take back. */
    public Optional<Edit> lastEdit() {
        return stroke != null ? Optional.of(stroke.soFar()) : history.last().map(History.Step::edit);
    }

    /** The figures of the living trees in an area, as they are now. Ground off the land is left out. */
    public Stand stand(Area area) {
        return count(area, List.of());
    }

    /** As it was when the world was opened, or would be with everything undone. */
    public Stand standBeforeEdits(Area area) {
        List<Journal> journals = new ArrayList<>();
        history.done().forEach(step -> journals.add(step.journal()));
        if (stroke != null) {
            journals.add(stroke.journal);
        }
        return count(area, journals);
    }

    private Stand count(Area area, List<Journal> undoing) {
        Stems stems = new Stems();
        world.forEachTree(area, stems::add);
        for (Journal journal : undoing) {
            journal.forEachTree(within(area, stems::add), within(area, stems::subtract));
        }
        return stems.on(Footprint.hectaresOf(area, world));
    }

    private static Consumer<Tree> within(Area area, Consumer<Tree> action) {
        return tree -> {
            if (area.contains(tree.x(), tree.y())) {
                action.accept(tree);
            }
        };
    }

    /** The species that the world has models of, in alphabetical order. */
    public List<String> species() {
        return world.models().stream()
                .map(TreeModel::species)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * The species of the world's tree lists. The first call reads every row.
     *
     * @hidden
     */
    public SpeciesIndex listedSpecies() {
        return palette.index();
    }

    /** Refuses a species as planting it would, but changes nothing. */
    public void requirePlantable(String species) {
        palette.find(species);
    }

    /** Null forgets the name. Viewpoints are saved, but are no part of the history. */
    public void setViewpoint(String name, @Nullable Camera camera) {
        world.setViewpoint(name, camera);
    }

    /** Take it when a save starts, and hand it to {@link #markSaved} once that has succeeded. */
    public Version version() {
        long step = history.last().map(History.Step::state).orElse(0L);
        return new Version(step, isChanging() ? steps : 0, Map.copyOf(world.viewpoints()));
    }

    /** Says which version is safely on disk; null for none. Any thread may call it. */
    public void markSaved(@Nullable Version version) {
        saved = version;
    }

    /** Undoing back to what was saved makes it false again. */
    public boolean isUnsaved() {
        return !version().equals(saved);
    }

    private boolean isChanging() {
        return stroke != null && stroke.journal.sizeBytes() > 0;
    }
}
