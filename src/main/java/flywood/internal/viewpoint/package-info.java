/** Places the camera for the first view of a world. Start at {@code Viewpoint}. */
@NullMarked
package flywood.internal.viewpoint;

import org.jspecify.annotations.NullMarked;
