package org.urnalake.lakehouse.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/** Runs jobs that read and write files on several threads. */
public final class Workers {
  /** A job on one item. */
  public interface Job<T, R> {
    R run(T item) throws IOException;
  }

  private Workers() {}

  /**
   * Runs a job on runs of up to {@code largest} neighbouring items, which it must go through once
   * and to their end. Where the runs are cut depends on the threads' pace. Otherwise it is like
   * {@link #map}.
   */
  public static <T, R> List<R> share(
      int threads, List<T> items, int largest, Job<Iterable<T>, R> job) throws IOException {
    Shares<T> shares = new Shares<>(items, threads, largest);
    SortedMap<Integer, R> results = new ConcurrentSkipListMap<>();
    map(
        threads,
        Collections.nCopies(Math.min(threads, shares.waiting()), shares),
        source -> {
          try {
            for (Shares<T>.Share share; (share = source.take()) != null; ) {
              results.put(share.start, job.run(share.items()));
            }
            return source;
          } finally {
            source.stop();
          }
        });
    return List.copyOf(results.values());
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
