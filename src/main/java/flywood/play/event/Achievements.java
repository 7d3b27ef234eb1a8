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
    private record Achievement(String title, String description, double goal, ToDoubleFunction<Event> progress) {}

    private static final List<Achievement> ALL = List.of(
            new Achievement("Hillwalker", "reach a summit on foot", 1, e -> e instanceof Event.SummitReached ? 1 : 0),
            new Achievement("Ferryman", "cross a river", 1, e -> e instanceof Event.RiverCrossed ? 1 : 0),
            new Achievement(
                    "Rambler",
                    "be led for a kilometre",
                    1000,
                    e -> e instanceof Event.Arrived a ? a.walkedMeters() : 0),
            new Achievement("Woodcutter", "fell 100 trees", 100, e -> e instanceof Event.TreesFelled f ? f.count() : 0),
            new Achievement(
                    "Planter", "plant 1,000 trees", 1000, e -> e instanceof Event.TreesPlanted p ? p.count() : 0));

    private Achievements() {}

    /** From now on, posts {@link Event.Achieved} for each one as it is earned. */
    public static void observe(Events events) {
        ALL.forEach(achievement -> events.addObserver(new Progress(achievement, events)));
    }

    private static final class Progress implements Events.Observer {
        private final Achievement achievement;
        private final Events events;
        private double done;

        Progress(Achievement achievement, Events events) {
            this.achievement = achievement;
            this.events = events;
        }

        @Override
        public void onEvent(Event event) {
            done += achievement.progress().applyAsDouble(event);
            if (done >= achievement.goal()) {
                events.removeObserver(this);
                events.post(new Event.Achieved(achievement.title(), achievement.description()));
            }
        }
    }
}
