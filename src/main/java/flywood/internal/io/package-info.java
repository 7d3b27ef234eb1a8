/** What the readers and writers of every file format share. The formats are in the subpackages. */
@NullMarked
package flywood.internal.io;

import org.jspecify.annotations.NullMarked;
