package org.urnalake.lakehouse.storage;

import static java.util.Comparator.comparingInt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a list in runs of neighbouring items, as many for each thread as for any other. Once
 * all are taken, a thread that asks gets the back half of what another has left, so that all end
 * together however uneven the items or the cores.
 */
final class Shares<T> {
  /** Fewer items are not worth a thread's setting up, or a file of their own. */
  private static final int SMALLEST = 50;

  private final List<T> items;
  private final Queue<Share> waiting = new ArrayDeque<>();
  private final List<Share> taken = new ArrayList<>();
  private boolean stopped;

  Shares(List<T> items, int threads, int largest) {
    this.items = items;
    long size = items.size();
    long rounds = Math.floorDiv(size - 1, (long) threads * largest) + 1;
    long count = Math.min(rounds * threads, Math.floorDiv(size - 1, SMALLEST) + 1);
    for (int i = 0; i < count; i++) {
      waiting.add(new Share((int) (size * i / count), (int) (size * (i + 1) / count)));
    }
  }

  synchronized int waiting() {
    return waiting.size();
  }

  /** The next run, unless too little is left. */
  synchronized @Nullable Share take() {
    taken.removeIf(share -> share.left() == 0);
    Share share = stopped ? null : waiting.isEmpty() ? splitFullest() : waiting.remove();
    if (share != null) {
      taken.add(share);
    }
    return share;
  }

  private @Nullable Share splitFullest() {
    Share fullest = taken.stream().max(comparingInt(Share::left)).orElse(null);
    if (fullest == null || fullest.left() < SMALLEST) {
      return null;
    }
    Share back = new Share(fullest.end - fullest.left() / 2, fullest.end);
    fullest.end = back.start;
    return back;
  }

  /** Lets the runs that are taken end, and gives out no more. */
  synchronized void stop() {
    stopped = true;
  }

  /** A run that may be cut short while it is worked through. */
  final class Share {
    final int start;
    private int next;
    private int end;

    private Share(int start, int end) {
      this.start = start;
      this.next = start;
      this.end = end;
    }

    private int left() {
      return end - next;
    }

    /** Its items, which can be gone through once. */
    Iterable<T> items() {
      Iterator<T> claimed =
          IntStream.generate(this::claim)
              .takeWhile(index -> index >= 0)
              .mapToObj(items::get)
              .iterator();
      return () -> claimed;
    }

    private int claim() {
      synchronized (Shares.this) {
        return next < end ? next++ : -1;
      }
    }
  }
}
