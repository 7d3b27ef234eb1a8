package flywood.edit;

import flywood.world.Species;
import flywood.world.Status;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.List;
import java.util.Locale;

/** The models that edits use. The world's own come first: a new one costs the renderer a pause to bake it. */
final class Palette implements Species {
    private final World world;
    private final Species others;

    Palette(World world, Species others) {
        this.world = world;
        this.others = others;
    }

    @Override
    public List<TreeModel> variants(String species) {
        List<TreeModel> found = find(species);
        // All at once, for one pause.
        found.forEach(world::addModel);
        return found;
    }

    List<TreeModel> find(String species) {
        List<TreeModel> own = world.models().stream()
                .filter(model -> model.species().equalsIgnoreCase(species))
                .toList();
        return own.isEmpty() ? grow(species.toLowerCase(Locale.ROOT)) : own;
    }

    private List<TreeModel> grow(String species) {
        try {
            // A source may give one model for every name, but only a stump's species makes a tree count as felled.
            return others.variants(species).stream()
                    .map(model -> species.equals(Status.STUMP_SPECIES)
                                    && !model.species().equals(species)
                            ? model.withSpecies(species)
                            : model)
                    .toList();
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "the species '" + species + "' is neither in this forest nor built in", e);
        }
    }
}
