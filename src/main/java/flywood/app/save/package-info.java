/**
 * Saves a world in the background while it is being edited, and keeps an autosave in case of a crash. It needs no
 * window.
 */
@NullMarked
package flywood.app.save;

import org.jspecify.annotations.NullMarked;
