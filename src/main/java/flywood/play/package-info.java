/** What advances by a tick: the loop, commands and the flying camera. No GL, no GLFW, no clock. */
@NullMarked
package flywood.play;

import org.jspecify.annotations.NullMarked;
