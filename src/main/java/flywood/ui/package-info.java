/** The overlay that is drawn over the forest. */
@NullMarked
package flywood.ui;

import org.jspecify.annotations.NullMarked;
