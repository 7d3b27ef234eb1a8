/** Edits a world with brushes and changes to single trees, and keeps the undo history. Start at {@code Editor}. */
@NullMarked
package flywood.edit;

import org.jspecify.annotations.NullMarked;
