/** Offline tools that paint the files in textures/. They are in no jar. Start at {@code PaintTextures}. */
@NullMarked
package flywood.tools;

import org.jspecify.annotations.NullMarked;
