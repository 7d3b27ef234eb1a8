package flywood.edit;

/** What a forester asks first about a piece of ground. Only living trees count. */
public record Stand(int trees, double basalAreaSquareMeters, double hectares) {
    /** 0 where there is no ground. */
    public double treesPerHectare() {
        return hectares > 0 ? trees / hectares : 0;
    }

    /** In square metres a hectare. */
    public double basalAreaPerHectare() {
        return hectares > 0 ? basalAreaSquareMeters / hectares : 0;
    }
}
