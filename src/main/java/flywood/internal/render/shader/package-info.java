/** Lists and compiles the programs in shaders/, and assigns their texture units. */
@NullMarked
package flywood.internal.render.shader;

import org.jspecify.annotations.NullMarked;
