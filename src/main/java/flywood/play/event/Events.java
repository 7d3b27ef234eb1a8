package flywood.play.event;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * An Event Queue with Observers. An event may be posted from any thread, and waits for the end of the tick, so no
 * observer runs in the middle of a step or a stroke.
 */
public final class Events {
    public interface Observer {
        /** Handles an event. It may post events, and add or remove any observer, including itself. */
        void onEvent(Event event);
    }

    private final Queue<Event> queue = new ConcurrentLinkedQueue<>();
    private final List<Observer> observers = new CopyOnWriteArrayList<>();

    public void addObserver(Observer observer) {
        observers.add(observer);
    }

    void removeObserver(Observer observer) {
        observers.remove(observer);
    }

    public void post(Event event) {
        queue.add(event);
    }

    /**
     * Delivers the queued events. Any that observers post meanwhile wait for the next delivery, so that two observers
     * cannot loop for ever.
     */
    public void deliver() {
        for (int waiting = queue.size(); waiting > 0; waiting--) {
            Event event = queue.remove();
            for (Observer observer : observers) {
                if (observers.contains(observer)) {
                    observer.onEvent(event);
                }
            }
        }
    }
}
