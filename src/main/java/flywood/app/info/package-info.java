/** What {@code info} prints, for a person or as JSON. */
@NullMarked
package flywood.app.info;

import org.jspecify.annotations.NullMarked;
