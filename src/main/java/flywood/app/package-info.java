/** The program: reads the command line, keys and the clock, and makes the window or a headless context. */
@NullMarked
package flywood.app;

import org.jspecify.annotations.NullMarked;
