/** The window. Keys and mouse become commands, and {@link flywood.app.window.Viewer} runs them and draws each frame. */
@NullMarked
package flywood.app.window;

import org.jspecify.annotations.NullMarked;
