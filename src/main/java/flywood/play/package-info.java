/** What advances by a tick: the game, with its tools and weather. No GL, no GLFW, no clock. Start at Game. */
@NullMarked
package flywood.play;

import org.jspecify.annotations.NullMarked;
