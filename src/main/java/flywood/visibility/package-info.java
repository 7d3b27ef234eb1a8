/** What depends on the camera but needs no GL: culling and the choice of detail. */
@NullMarked
package flywood.visibility;

import org.jspecify.annotations.NullMarked;
