package flywood.world;

import java.util.List;

/**
 * The second flyweight: a kind of ground. There is one immutable object for each kind, and every tile of that kind is
 * a byte that stands for it. Ask a tile what you want to know; nothing needs to switch on which kind it is.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class Terrain {
    /** Open ground, and all of a bare world. It costs 1 to cross. */
    public static final Terrain GRASS = new Terrain(0, "grass", 1, false);
    /** Heath and steep slopes. It costs 3 to cross. */
    public static final Terrain HILL = new Terrain(1, "hill", 3, false);
    /** The only water, so lakes too. It costs 2 to cross. */
    public static final Terrain RIVER = new Terrain(2, "river", 2, true);
    /** The fallen leaves and needles of a forest floor. It costs 2 to cross. */
    public static final Terrain LITTER = new Terrain(3, "litter", 2, false);
    /** Bare stone. It costs 5 to cross. */
    public static final Terrain ROCK = new Terrain(4, "rock", 5, false);
    /** Banks and paths. It costs 1 to cross. */
    public static final Terrain GRAVEL = new Terrain(5, "gravel", 1, false);

    /** Every kind, at its {@link #index()}. */
    public static final List<Terrain> ALL = List.of(GRASS, HILL, RIVER, LITTER, ROCK, GRAVEL);

    private final int index;
    private final String name;
    private final int movementCost;
    private final boolean water;

    private Terrain(int index, String name, int movementCost, boolean water) {
        this.index = index;
        this.name = name;
        this.movementCost = movementCost;
        this.water = water;
    }

    /**
     * Refuses a byte that stands for no kind.
     *
     * @hidden
     */
    public static void requireIndices(byte[] tiles) {
        int kinds = ALL.size();
        for (byte tile : tiles) {
            if (tile < 0 || tile >= kinds) {
                throw new IllegalArgumentException("there is no kind of ground numbered " + tile);
            }
        }
    }

    /** The byte that a tile of this kind stores. */
    public int index() {
        return index;
    }

    /** How many times as long it takes to cross as grass. */
    public int movementCost() {
        return movementCost;
    }

    /** If so, the heightmap there is the water's surface, and no brush plants on it. */
    public boolean isWater() {
        return water;
    }

    /** The name of its picture in textures/. For water, that shows the bed. */
    public String texture() {
        return "ground/" + name + ".png";
    }

    @Override
    public String toString() {
        return name;
    }
}
