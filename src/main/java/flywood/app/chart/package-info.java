/** Draws the chart of frame time against the number of trees, as SVG. */
@NullMarked
package flywood.app.chart;

import org.jspecify.annotations.NullMarked;
