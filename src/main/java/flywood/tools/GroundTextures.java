package flywood.tools;

import flywood.internal.grow.Noise;
import flywood.internal.world.Image;
import flywood.world.Terrain;
import java.util.Map;
import java.util.TreeMap;

/**
 * Paints the texture of each {@link Terrain}. Each is a repeating square of 3 m, with albedo in red, green and blue,
 * and height in alpha. No feature is much wider than a hand, because larger ones would make the repetition visible.
 */
final class GroundTextures {
    private GroundTextures() {}

    /** Returns every picture, by its {@link Terrain#texture()} name. */
    static Map<String, Image> all() {
        Map<String, Image> pictures = new TreeMap<>();
        pictures.put(Terrain.GRASS.texture(), meadow().toImage());
        pictures.put(Terrain.HILL.texture(), heath().toImage());
        pictures.put(Terrain.RIVER.texture(), riverBed().toImage());
        pictures.put(Terrain.LITTER.texture(), forestFloor().toImage());
        pictures.put(Terrain.ROCK.texture(), rock().toImage());
        pictures.put(Terrain.GRAVEL.texture(), gravel().toImage());
        return pictures;
    }

    private static GroundCanvas meadow() {
        return soil(1, 0x4a4530, 0x46582e)
                .blades(9000, 1, 0.14f, 0.005f, 0.025f, 0x8a8552, 0x6b7340, 0x566a36)
                .leaves(2200, 0.05f, 0x4d6d38, 0x5c7a40)
                .blades(3000, 11, 0.17f, 0.006f, 0.06f, 0x58733a, 0x688040, 0x4e6b38, 0x738546, 0x607a3e)
                .blades(190, 70, 0.15f, 0.006f, 0.09f, 0x3f5a32, 0x48623a, 0x7f8c4c, 0x445e30, 0x8c905a)
                .blades(700, 2, 0.2f, 0.005f, 0.1f, 0x9a9862, 0x82904e)
                .blades(70, 3, 0.012f, 0.008f, 0.12f, 0xd2d0b4, 0xc9b548);
    }

    private static GroundCanvas heath() {
        return soil(2, 0x5c503a, 0x66683e)
                .stones(130, 0.1f, 0x8c887c, 0x7a776e)
                .blades(12_000, 1, 0.1f, 0.005f, 0.02f, 0x848254, 0x6e7446, 0x62703e)
                .blades(1500, 16, 0.12f, 0.005f, 0.05f, 0x888a56, 0x707c46, 0x969462, 0x647442)
                .blades(330, 50, 0.08f, 0.005f, 0.065f, 0x565e38, 0x5c5a3c, 0x645a4a, 0x505c36);
    }

    private static GroundCanvas riverBed() {
        int[] wet = {0x6f6a58, 0x7f7660, 0x5c5c50, 0x766648, 0x8a8472, 0x626244};
        return soil(3, 0x5e543e, 0x6c624a)
                .stones(9000, 0.05f, wet)
                .stones(1300, 0.13f, wet)
                .stones(130, 0.24f, wet);
    }

    private static GroundCanvas forestFloor() {
        return soil(4, 0x352b20, 0x483a28)
                .blades(26_000, 1, 0.07f, 0.005f, 0.016f, 0x6c5236, 0x59452e, 0x7c6442)
                .leaves(2600, 0.1f, 0x6a563a, 0x584832, 0x786642, 0x504432)
                .blades(520, 60, 0.07f, 0.005f, 0.028f, 0x4a5a2c, 0x56642f, 0x40502a)
                .blades(6000, 1, 0.07f, 0.005f, 0.028f, 0x6c5236, 0x80683f)
                .stones(60, 0.06f, 0x4c3826, 0x5a4630)
                .blades(110, 1, 0.42f, 0.013f, 0.045f, 0x6c6050, 0x453a2e)
                .blades(170, 5, 0.05f, 0.013f, 0.05f, 0x4e6a34, 0x5a7438);
    }

    private static GroundCanvas gravel() {
        int[] dry = {0x84837a, 0x73736b, 0x918e80, 0x626460, 0x7c7664, 0x9c9c92};
        return soil(5, 0x646050, 0x787462)
                .stones(22_000, 0.035f, dry)
                .stones(3000, 0.08f, dry)
                .stones(220, 0.17f, dry);
    }

    /** Paints tilted slabs with lichen, and cracks between some of them. */
    private static GroundCanvas rock() {
        return new GroundCanvas(6, (u, v, brush) -> {
            double bentU = u + 0.025 * TiledNoise.tiledFbm(10, u, v, 8, 8, 4);
            double bentV = v + 0.025 * TiledNoise.tiledFbm(20, u, v, 8, 8, 4);
            TiledNoise.Cellular slab = TiledNoise.tiledCellular(30, bentU, bentV, 5, 8);
            TiledNoise.Cellular chip = TiledNoise.tiledCellular(40, bentU + bentV, bentV, 14, 25);
            float open = Noise.smoothstep(-0.2f, 0.3f, TiledNoise.tiled(50, u, v, 9, 9));
            float crack = open * Noise.smoothstep(0.06f, 0, slab.second() - slab.nearest())
                    + 0.35f * (1 - open) * Noise.smoothstep(0.08f, 0, chip.second() - chip.nearest());
            float grain = TiledNoise.tiledFbm(60, u, v, 24, 40, 4);
            float lichen = Noise.smoothstep(0.2f, 0.32f, TiledNoise.tiledFbm(70, u, v, 28, 28, 4));
            int stone = GroundCanvas.blend(0x7c7a76, 0x857d70, Noise.unit(chip.id()));
            float light = 0.97f + 0.05f * Noise.unit(slab.id()) + 0.3f * grain - 0.4f * crack;
            float height = 0.035f * Noise.unit(slab.id())
                    + 0.014f * Noise.unit(chip.id() << 8)
                    - 0.03f * slab.nearest()
                    + 0.018f * grain
                    - 0.025f * crack;
            brush.put(GroundCanvas.blend(stone, 0x969a80, 0.7f * lichen), light, height);
        });
    }

    private static GroundCanvas soil(long seed, int dark, int pale) {
        return new GroundCanvas(seed, (u, v, brush) -> {
            float lumps = TiledNoise.tiledFbm(seed, u, v, 24, 24, 4);
            brush.put(GroundCanvas.blend(dark, pale, Noise.smoothstep(-0.4f, 0.4f, lumps)), 1, 0.006f * lumps);
        });
    }
}
