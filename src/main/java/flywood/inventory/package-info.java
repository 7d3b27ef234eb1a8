/**
 * Turns tree lists into a world's trees: a model for each row, the sizes that were not measured, and the stand's
 * figures. A library user needs only {@link flywood.inventory.Census} and {@link flywood.inventory.ListOptions}.
 */
@NullMarked
package flywood.inventory;

import org.jspecify.annotations.NullMarked;
