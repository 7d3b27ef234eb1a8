/** Measures the perceived difference between two pictures. */
@NullMarked
package flywood.app.compare;

import org.jspecify.annotations.NullMarked;
