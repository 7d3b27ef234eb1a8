package flywood.internal.world;

import flywood.world.TreeModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The models of a world, at the indices that tree rows refer to. A model is never removed, so an index stays valid. */
public final class ModelRegistry {
    private final List<TreeModel> all = new ArrayList<>();
    private final List<TreeModel> view = Collections.unmodifiableList(all);
    private final Map<TreeModel, Integer> indices = new HashMap<>();
    private int permanentCount;

    /**
     * Returns a model's index, and adds the model if it is new.
     *
     * @param undoable whether the edit that adds it can be undone
     */
    int register(TreeModel model, boolean undoable) {
        Integer known = indices.get(model);
        if (known != null) {
            return known;
        }
        if (all.size() == TreeRow.MAX_MODELS) {
            throw new TooManyModelsException();
        }
        indices.put(model, all.size());
        all.add(model);
        permanentCount = undoable ? permanentCount : all.size();
        return all.size() - 1;
    }

    /** Returns a model's index, or -1 if the model is not in this world. */
    int indexOf(TreeModel model) {
        return indices.getOrDefault(model, -1);
    }

    /** Returns whether a model belongs to the world even while no tree uses it. */
    boolean isPermanent(int index) {
        return index < permanentCount;
    }

    public List<TreeModel> list() {
        return view;
    }
}
