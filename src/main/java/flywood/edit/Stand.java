package flywood.edit;

/** The basic stand figures for a piece of ground. Only living trees are counted. */
public record Stand(int trees, double basalAreaSquareMeters, double hectares) {
    /** Returns the number of trees per hectare, or 0 if the area is 0. */
    public double treesPerHectare() {
        return hectares > 0 ? trees / hectares : 0;
    }

    /** Returns the basal area in square metres per hectare. */
    public double basalAreaPerHectare() {
        return hectares > 0 ? basalAreaSquareMeters / hectares : 0;
    }
}
