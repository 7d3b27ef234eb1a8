/** Saving a world that is being edited, in the background, and keeping a copy against a crash. It needs no window. */
@NullMarked
package flywood.app.save;

import org.jspecify.annotations.NullMarked;
