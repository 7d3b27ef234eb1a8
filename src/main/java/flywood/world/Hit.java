package flywood.world;

import java.util.Optional;

/**
 * The point at which a {@link Ray} met something.
 *
 * @param tree empty where it met the ground
 */
public record Hit(double x, double y, double z, double distanceMeters, Optional<Tree> tree) {}
