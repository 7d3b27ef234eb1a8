/** The application. It reads the command line, the keys and the clock, and creates the window or a headless context. */
@NullMarked
package flywood.app;

import org.jspecify.annotations.NullMarked;
