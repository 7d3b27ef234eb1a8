/** Parses and checks the options that commands share, and turns them into a scene or a view. */
@NullMarked
package flywood.app.options;

import org.jspecify.annotations.NullMarked;
