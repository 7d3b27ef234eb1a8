/** The options that commands share: how each is spelled, checked and turned into a scene or a view. */
@NullMarked
package flywood.app.options;

import org.jspecify.annotations.NullMarked;
