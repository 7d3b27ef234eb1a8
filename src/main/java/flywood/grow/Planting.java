package flywood.grow;

import flywood.world.*;
import java.util.List;

/** Grows a forest on land. */
public final class Planting {
    private Planting() {}

    /** Plants up to {@code maxTrees} at a natural density, from the centre outwards. */
    public static void plant(World bare, long seed, int maxTrees, Species species) {
        Heightmap land = bare.heightmap();
        double reach = Math.hypot(land.east() - land.west(), land.north() - land.south()) / 2;
        for (int i = 0, planted = 0; planted < maxTrees && 3.3 * Math.sqrt(i) < reach; i++) {
            double x = (land.west() + land.east()) / 2 + 3.3 * Math.sqrt(i) * Math.cos(2.39996 * i);
            double y = (land.south() + land.north()) / 2 + 3.3 * Math.sqrt(i) * Math.sin(2.39996 * i);
            if (bare.contains(x, y) && !bare.tileAt(x, y).isWater()) {
                float roll = Noise.unit(Noise.hash(seed, i, 0));
                List<TreeModel> variants = species.variants(Noise.fbm(seed, x / 200, y / 200, 4) > 0 ? "spruce" : "beech");
                bare.add(Tree.of(variants.get(i % variants.size()), x, y, 16 + 12 * roll, 9000 * roll));
                planted++;
            }
        }
        bare.trim();
    }
}
