package flywood.ui;

import static java.util.Comparator.comparing;

import flywood.edit.Editor;
import flywood.internal.edit.SpeciesName;
import flywood.internal.world.SpeciesIndex;
import flywood.internal.world.Status;
import flywood.internal.world.Tables;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The species that the panels offer: first those of the world's tree lists and then those of the models, each sorted by
 * name.
 */
final class SpeciesChoices {
    /**
     * One species.
     *
     * @param detail what a menu says beside the name
     */
    record Species(SpeciesName id, String detail) {
        /** Returns the species as a command spells it. */
        String word() {
            return id.toString();
        }
    }

    private final Map<String, Species> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Species> listed;
    private final List<Species> all;

    SpeciesChoices(Editor editor, List<String> builtIn) {
        listed = Tables.of(editor.world()).species().living().stream()
                .map(SpeciesChoices::of)
                .toList();
        listed.forEach(species -> byName.put(species.id.name(), species));
        // When there is a list, choosing a model's name must not also select the list's trees that are drawn with that
        // model.
        Stream<Species> models = Stream.concat(editor.species().stream(), builtIn.stream())
                .filter(name -> Status.of(name) == Status.LIVE && !byName.containsKey(name))
                .distinct()
                .sorted()
                .map(name -> new Species(new SpeciesName(name, hasList()), hasList() ? "not in the list" : ""));
        all = Stream.concat(
                        listed.stream().sorted(comparing(species -> species.id.name(), String.CASE_INSENSITIVE_ORDER)),
                        models)
                .toList();
        all.forEach(species -> byName.put(species.id.name(), species));
    }

    private static Species of(SpeciesIndex.Entry entry) {
        return new Species(
                new SpeciesName(entry.name().strip(), true), "drawn as " + String.join(", ", entry.drawnAs()));
    }

    boolean hasList() {
        return !listed.isEmpty();
    }

    List<Species> all() {
        return all;
    }

    /** Returns the species of the lists, or those of the models if there is no list. */
    List<Species> own() {
        return hasList() ? all.subList(0, listed.size()) : all;
    }

    /** Returns the first of {@link #own()} by their number of rows, or by name if there is no list. */
    List<Species> commonest(int most) {
        return (hasList() ? listed : all).stream().limit(most).toList();
    }

    /** Returns the word for a name that the user typed or sees, in any letter case. */
    String wordFor(String name) {
        String bare = SpeciesName.parse(name).name();
        return Optional.ofNullable(byName.get(bare))
                .map(Species::word)
                .orElse(new SpeciesName(bare, hasList()).toString());
    }
}
