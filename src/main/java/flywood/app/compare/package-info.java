/** How far one picture is from another, as the eye sees it. */
@NullMarked
package flywood.app.compare;

import org.jspecify.annotations.NullMarked;
