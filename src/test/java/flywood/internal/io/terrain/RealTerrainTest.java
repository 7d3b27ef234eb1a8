package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.RealData;
import flywood.internal.io.Notes;
import flywood.io.ReadOptions;
import flywood.io.TerrainFacts;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIfEnvironmentVariable(named = RealData.VARIABLE, matches = ".+")
class RealTerrainTest {
    /** What nothing in these files tells. */
    private static final Map<String, ReadOptions> UNTOLD = Map.of(
            "terrain/big_butte_16bit.png", ReadOptions.NONE.withHeightRange(1500, 2400),
            "terrain/meras_100m_dem.tif", ReadOptions.NONE.withUnit("elevation", "ft"));

    static List<RealData> rasters() {
        return RealData.ofKind("raster");
    }

    @ParameterizedTest
    @MethodSource("rasters")
    void matchesWhatGdalReads(RealData expected) {
        ReadOptions options = UNTOLD.getOrDefault(expected.text("file"), ReadOptions.NONE);
        Land land = Terrains.read(expected.file(), options);
        TerrainFacts facts = land.facts();
        expected.assertCount("columns", facts.columns());
        expected.assertCount("rows", facts.rows());
        expected.assertCount("nodata_count", facts.voids());
        expected.assertFigure("cell_x_m", facts.cellWidthMeters());
        expected.assertFigure("cell_y_m", facts.cellDepthMeters());
        expected.assertFigure("min_elev_m", facts.minMeters());
        expected.assertFigure("max_elev_m", facts.maxMeters());
        expected.assertFigure("mean_elev_m", facts.meanMeters());
        double nearly = facts.extent().width() / facts.columns() / 1000;
        assertEquals(expected.number("x_min"), facts.extent().west(), nearly);
        assertEquals(expected.number("x_max"), facts.extent().east(), nearly);
        assertEquals(expected.number("y_min"), facts.extent().south(), nearly);
        assertEquals(expected.number("y_max"), facts.extent().north(), nearly);
        String crs = expected.text("crs");
        assertEquals(crs.equals("none in file"), facts.crs().isEmpty());
        assertTrue(!crs.startsWith("EPSG") || crs.startsWith(facts.crs()), facts.crs());
        assertEquals(facts.minMeters(), land.heightmap().minMeters(), 0.001, "a pit");
        assertEquals(facts.maxMeters(), land.heightmap().maxMeters(), 0.001, "a spike");

        if (!options.equals(ReadOptions.NONE)) {
            Notes untold = Terrains.read(expected.file()).notes();
            if (options.heightRange().isPresent()) {
                assertNoted(untold.warnings(), "taken as", "--height-range");
            } else {
                assertNoted(untold.routine(), "taken as", "--units elevation=ft");
            }
        }
    }
}
