package flywood.play.event;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The player's achievements. Each is an observer that adds up one kind of event, and unsubscribes once it is earned.
 */
public final class Achievements {
    /**
     * One achievement.
     *
     * @param progress how much an event adds towards the goal
     */
    private record Deed(String title, String description, double goal, ToDoubleFunction<Event> worth) {}

    private static final List<Deed> DEEDS = List.of(
            new Deed("Hillwalker", "reach a summit on foot", 1, e -> e instanceof Event.SummitReached ? 1 : 0),
            new Deed("Ferryman", "cross a river", 1, e -> e instanceof Event.RiverCrossed ? 1 : 0),
            new Deed(
                    "Rambler",
                    "be led for a kilometre",
                    1000,
                    e -> e instanceof Event.Arrived a ? a.walkedMeters() : 0),
            new Deed("Woodcutter", "fell 100 trees", 100, e -> e instanceof Event.TreesFelled f ? f.count() : 0),
            new Deed("Planter", "plant 1,000 trees", 1000, e -> e instanceof Event.TreesPlanted p ? p.count() : 0));

    private Achievements() {}

    /** From now on, posts {@link Event.Achieved} for each one as it is earned. */
    public static void observe(Events events) {
        DEEDS.forEach(deed -> events.addObserver(new Progress(deed, events)));
    }

    private static final class Progress implements Events.Observer {
        private final Deed deed;
        private final Events events;
        private double done;

        Progress(Deed deed, Events events) {
            this.deed = deed;
            this.events = events;
        }

        @Override
        public void onEvent(Event event) {
            done += deed.worth().applyAsDouble(event);
            if (done >= deed.goal()) {
                events.removeObserver(this);
                events.post(new Event.Achieved(deed.title(), deed.description()));
            }
        }
    }
}
