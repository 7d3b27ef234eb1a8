package flywood.edit;

/**
 * One step of the history.
 *
 * @param name what was done, as a verb: "thin", "raise", "move"
 * @param felled the standing trees, alive or dead, that it took
 * @param before the ground that it worked; for a single tree, the hectare around that
 */
public record Edit(String name, int felled, int planted, Stand before, Stand after) {}
