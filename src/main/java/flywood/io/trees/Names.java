package flywood.io.trees;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Numbers the different names that a column holds, whatever their letter case, each under its first spelling. */
final class Names {
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indices = new HashMap<>();

    /** -1 for the empty name. */
    int indexOf(String name) {
        return name.isEmpty()
                ? -1
                : indices.computeIfAbsent(name.toLowerCase(Locale.ROOT), added -> {
                    names.add(name);
                    return names.size() - 1;
                });
    }

    List<String> all() {
        return Collections.unmodifiableList(names);
    }

    int size() {
        return names.size();
    }
}
