/** Flying, walking and boating, by hand or on autopilot. Only Actor is seen from outside. */
@NullMarked
package flywood.play.actor;

import org.jspecify.annotations.NullMarked;
