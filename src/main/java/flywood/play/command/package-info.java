/** What can be asked for, and the loop that hands each request to the tick that it fell in. Start at Command. */
@NullMarked
package flywood.play.command;

import org.jspecify.annotations.NullMarked;
