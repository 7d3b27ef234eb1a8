package flywood.internal.grow;

import java.util.Arrays;

/**
 * A binary min-heap of grid nodes by height, packed into longs. Heights are positive, so their float bits sort in the
 * same order.
 */
final class NodeQueue {
    private long[] heap = new long[1024];
    private int size;

    /** Adds a node. The same node may be added again with a lower height. */
    void add(float height, int node) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        long entry = entry(height, node);
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    /**
     * Removes and returns the lowest node, skipping stale entries whose height is no longer the one in {@code heights}.
     */
    int removeLowest(float[] heights) {
        while (true) {
            long lowest = heap[0];
            sink(heap[--size]);
            if (lowest == entry(heights[(int) lowest], (int) lowest)) {
                return (int) lowest;
            }
        }
    }

    private void sink(long entry) {
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= entry) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
    }

    private static long entry(float height, int node) {
        return (long) Float.floatToRawIntBits(height) << 32 | node;
    }
}
