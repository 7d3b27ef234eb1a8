package flywood.edit;

/**
 * One step of the undo history.
 *
 * @param name what was done, as a verb such as "thin", "raise" or "move"
 * @param felled the number of standing trees, alive or dead, that it removed
 * @param before the stand on the edited ground before the edit; for a single tree, that ground is the hectare around it
 */
public record Edit(String name, int felled, int planted, Stand before, Stand after) {}
