/**
 * Tree lists. The reader of each format fills a {@code Table} of text. {@code Layout} finds what its columns hold, by the
 * headings, codes and species in tables/, and {@code TreeList} reads them as trees. {@code StandCheck} then judges the
 * whole stand, and {@code Questions} asks about whatever is unclear. {@code TreeCsv} writes a world's trees back.
 */
@NullMarked
package flywood.internal.io.trees;

import org.jspecify.annotations.NullMarked;
