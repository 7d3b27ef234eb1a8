/**
 * Tree lists. Each format is a {@code Table} of text; {@code TreeLists} makes a {@code TreeList} of any of them,
 * with the headings, statuses and species in tables/; {@code TreeCsv} writes a world's trees back.
 */
@NullMarked
package flywood.io.trees;

import org.jspecify.annotations.NullMarked;
