/** Tree models and species recipes: glTF, OBJ and TOML, and the files that come with them. */
@NullMarked
package flywood.internal.io.model;

import org.jspecify.annotations.NullMarked;
