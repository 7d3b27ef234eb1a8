/**
 * Measures frame times without a window. Everything here needs a current context, and draws through the public
 * renderer.
 */
@NullMarked
package flywood.app.bench;

import org.jspecify.annotations.NullMarked;
