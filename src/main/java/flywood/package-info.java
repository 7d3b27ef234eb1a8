/** Opens or generates a world in one call, for library users and the application alike. */
@NullMarked
package flywood;

import org.jspecify.annotations.NullMarked;
