package flywood.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The models of a world, at the indices that rows hold. None is ever dropped, so an index keeps its meaning. */
final class Models {
    private final List<TreeModel> all = new ArrayList<>();
    private final List<TreeModel> view = Collections.unmodifiableList(all);
    private final Map<TreeModel, Integer> indices = new HashMap<>();
    private int lasting;

    /** @param undoable whether the change that brings it may be taken back */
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
        lasting = undoable ? lasting : all.size();
        return all.size() - 1;
    }

    /** Returns -1 if the model is not in this world. */
    int indexOf(TreeModel model) {
        return indices.getOrDefault(model, -1);
    }

    /** Whether it belongs to the world even while no tree uses it. */
    boolean lasts(int index) {
        return index < lasting;
    }

    List<TreeModel> list() {
        return view;
    }
}
