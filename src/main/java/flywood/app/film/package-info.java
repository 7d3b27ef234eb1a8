/** Renders pictures with no window: stills of any size, plans and profiles, and the frames of a script. */
@NullMarked
package flywood.app.film;

import org.jspecify.annotations.NullMarked;
