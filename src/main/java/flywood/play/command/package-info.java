/** The commands, and the game loop that executes each in the right tick. Start at Command. */
@NullMarked
package flywood.play.command;

import org.jspecify.annotations.NullMarked;
