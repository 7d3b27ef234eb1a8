/** Game events and their observers. Start at Events. */
@NullMarked
package flywood.play.event;

import org.jspecify.annotations.NullMarked;
