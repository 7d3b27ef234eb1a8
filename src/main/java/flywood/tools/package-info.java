/**
 * Offline tools, which are in no jar. {@code PaintTextures} paints the files in textures/, and {@code GlbWriter} exports
 * models for the benchmarks and tests.
 */
@NullMarked
package flywood.tools;

import org.jspecify.annotations.NullMarked;
