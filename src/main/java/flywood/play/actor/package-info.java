/** Flying, walking and boating, under the player's control or on autopilot. Only Actor is public. */
@NullMarked
package flywood.play.actor;

import org.jspecify.annotations.NullMarked;
