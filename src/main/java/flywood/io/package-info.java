/** The options for reading files, the facts that were read, and the exceptions for a file that cannot be used. */
@NullMarked
package flywood.io;

import org.jspecify.annotations.NullMarked;
