/** Key bindings: the defaults, the user's file and the help. Start at Bindings. */
@NullMarked
package flywood.app.window.keys;

import org.jspecify.annotations.NullMarked;
