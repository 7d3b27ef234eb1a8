/** Everything that knows a file format. A library user needs only its options, facts and failures. */
@NullMarked
package flywood.io;

import org.jspecify.annotations.NullMarked;
