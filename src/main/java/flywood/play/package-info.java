/** What advances by a tick: commands, actors, tools, events and scripts. No GL, no GLFW, no clock. Start at Game. */
@NullMarked
package flywood.play;

import org.jspecify.annotations.NullMarked;
