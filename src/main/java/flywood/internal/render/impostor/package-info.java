/** Bakes, stores and measures impostors: pictures of a model from many sides, which stand in for its mesh. */
@NullMarked
package flywood.internal.render.impostor;

import org.jspecify.annotations.NullMarked;
