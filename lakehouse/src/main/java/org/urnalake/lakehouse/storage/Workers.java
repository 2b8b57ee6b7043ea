package org.urnalake.lakehouse.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Runs jobs that read and write files on several threads. */
public final class Workers {
  /** A job on one item. */
  public interface Job<T, R> {
    R run(T item) throws IOException;
  }

  private static final int SMALLEST_SHARE = 50;

  private Workers() {}

  /**
   * Cuts items into even runs of up to {@code largest}, as many for each thread as for any other.
   */
  public static <T> List<List<T>> split(List<T> items, int threads, int largest) {
    int size = items.size();
    int rounds = Math.floorDiv(size - 1, threads * largest) + 1;
    int count = Math.min(rounds * threads, Math.floorDiv(size - 1, SMALLEST_SHARE) + 1);
    return LongStream.range(0, count)
        .mapToObj(i -> items.subList((int) (size * i / count), (int) (size * (i + 1) / count)))
        .toList();
  }

  /**
   * The results, in the items' order. After a failure no further job starts, and the failure is
   * thrown once the running ones have ended.
   */
  public static <T, R> List<R> map(int threads, List<T> items, Job<T, R> job) throws IOException {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    AtomicInteger next = new AtomicInteger();
    Queue<Throwable> failures = new ConcurrentLinkedQueue<>();
    Runnable worker =
        () -> {
          try {
            for (int i; failures.isEmpty() && (i = next.getAndIncrement()) < items.size(); ) {
              results.set(i, job.run(items.get(i)));
            }
          } catch (IOException | RuntimeException | Error e) {
            failures.add(e);
          }
        };
    List<CompletableFuture<Void>> others = new ArrayList<>();
    for (int i = 1; i < Math.min(threads, items.size()); i++) {
      others.add(CompletableFuture.runAsync(worker, task -> new Thread(task, "worker").start()));
    }
    worker.run();
    others.forEach(CompletableFuture::join);
    Throwable failure = failures.peek();
    if (failure instanceof IOException e) {
      throw e;
    } else if (failure instanceof RuntimeException e) {
      throw e;
    } else if (failure instanceof Error e) {
      throw e;
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }
}
