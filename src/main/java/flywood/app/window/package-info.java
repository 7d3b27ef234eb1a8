/** The window: keys and mouse become commands, and {@link flywood.app.window.Viewer} draws a frame after them. */
@NullMarked
package flywood.app.window;

import org.jspecify.annotations.NullMarked;
