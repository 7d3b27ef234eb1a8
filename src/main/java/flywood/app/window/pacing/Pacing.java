package flywood.app.window.pacing;

import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Detail;
import flywood.render.DrawSettings.Draw;
import flywood.render.FrameStats;
import flywood.ui.Readout.ModeTimes;
import flywood.ui.Screen;
import flywood.world.Camera;
import flywood.world.Weather;
import flywood.world.World;
import org.jspecify.annotations.Nullable;

/** Turns the settings that the user chose into those of the next frame, using the governors and the comparison. */
public final class Pacing {
    /** What is asked of a frame. */
    public record Request(
            World world,
            DrawSettings settings,
            Weather weather,
            Screen screen,
            int shaderChanges,
            boolean adaptResolution) {
        public Request with(DrawSettings other) {
            return new Request(world, other, weather, screen, shaderChanges, adaptResolution);
        }

        boolean costsLike(Request other) {
            return world == other.world
                    && settings.cull() == other.settings.cull()
                    && settings.detail() == other.settings.detail()
                    && settings.look() == other.settings.look();
        }
    }

    private final ResolutionGovernor resolution;
    private final Comparison comparison = new Comparison();
    private Request request;
    private TreeGovernor trees;
    private boolean limited;

    public Pacing(Request first, ResolutionGovernor resolution) {
        this.resolution = resolution;
        request = first;
        trees = new TreeGovernor(first.world(), first.settings().detail());
    }

    public DrawSettings plan(Request next, Camera camera, double nowSeconds) {
        DrawSettings wanted = next.settings();
        if (!next.costsLike(request)) {
            trees = new TreeGovernor(next.world(), wanted.detail());
            resolution.forget();
        }
        if (wanted.draw() != request.settings().draw()) {
            if (!comparison.isOpen() && wanted.draw() == Draw.NAIVE) {
                trees.prepareForNaive();
            }
            comparison.toggled(nowSeconds);
        }
        request = next;
        resolution.limitFor(wanted.look(), next.screen());
        DrawSettings governed = wanted.withTreeLimit(onTunedPath() ? DrawSettings.NO_LIMIT : trees.limit())
                .withResolutionScale(next.adaptResolution() ? resolution.scale() : 1);
        // A limit that leaves no tree out has no effect, so times from before a toggle are still valid after it.
        DrawSettings inEffect = limited ? governed : governed.withTreeLimit(DrawSettings.NO_LIMIT);
        Request conditions = next.with(inEffect.withDraw(Draw.INSTANCED));
        return governed.withDraw(comparison.choose(wanted.draw(), conditions, camera, nowSeconds));
    }

    /** Records the cost of a frame that was drawn as {@link #plan} said. */
    public void observe(DrawSettings drawn, double frameMs, FrameStats stats, double nowSeconds) {
        limited = stats.limited();
        comparison.observe(drawn.draw(), frameMs);
        if (drawn.treeLimit() != DrawSettings.NO_LIMIT) {
            boolean mayGrow = !comparison.isOpen() || (drawn.draw() == Draw.NAIVE && !comparison.hasBegun());
            trees.observe(frameMs, stats, mayGrow);
        } else if (request.adaptResolution()) {
            resolution.observe(frameMs, nowSeconds);
        }
    }

    @Nullable
    public ModeTimes times() {
        return comparison.times();
    }

    public static Draw opposite(Draw mode) {
        return mode == Draw.INSTANCED ? Draw.NAIVE : Draw.INSTANCED;
    }

    /**
     * Returns whether every optimisation is on. A comparison never counts, even while it draws instanced, because both
     * modes must do the same work.
     */
    private boolean onTunedPath() {
        DrawSettings settings = request.settings();
        return settings.draw() == Draw.INSTANCED
                && settings.cull()
                && settings.detail() == Detail.AUTO
                && !comparison.isOpen();
    }
}
