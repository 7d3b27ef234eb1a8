/** The light of the sun and the sky, and the shadows of trees and hills. */
@NullMarked
package flywood.internal.render.lighting;

import org.jspecify.annotations.NullMarked;
