/** Everything that knows a file format. */
@NullMarked
package flywood.io;

import org.jspecify.annotations.NullMarked;
