/** Reads and writes every file format. A library user needs only the options, facts and exceptions here. */
@NullMarked
package flywood.io;

import org.jspecify.annotations.NullMarked;
