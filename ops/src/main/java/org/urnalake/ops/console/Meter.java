package org.urnalake.ops.console;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.source.Rejection;

/** Shows progress with its rate and the time left: redrawn on a terminal, now and then in a log. */
public final class Meter implements Progress, AutoCloseable {
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  private static final long LOG_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final Streams streams;
  private final String task;
  private final LongFunction<String> amount;
  private final long start = System.nanoTime();
  private final AtomicLong total = new AtomicLong();
  private final AtomicLong done = new AtomicLong();
  private final AtomicLong shownAt = new AtomicLong(start);

  /** A meter whose units {@code amount} puts in words. */
  public Meter(Streams streams, String task, LongFunction<String> amount) {
    this.streams = streams;
    this.task = task;
    this.amount = amount;
  }

  public static Meter ofSections(Streams streams, String task) {
    return new Meter(streams, task, sections -> Words.count(sections, "section"));
  }

  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  @Override
  public void expected(long more) {
    total.addAndGet(more);
  }

  @Override
  public void advanced(long more) {
    long reached = done.addAndGet(more);
    long now = System.nanoTime();
    long last = shownAt.get();
    if (reached > 0
        && now - last > (streams.live() ? REDRAW_NANOS : LOG_NANOS)
        && shownAt.compareAndSet(last, now)) {
      double perSecond = reached * 1e9 / (now - start);
      long all = Math.max(total.get(), reached);
      String line =
          String.format(
              Locale.ROOT,
              "%s: %d%% of %s, %s/s, %s left",
              task,
              100 * reached / all,
              amount.apply(all),
              amount.apply((long) perSecond),
              Words.duration(Duration.ofMillis((long) (1000 * (all - reached) / perSecond))));
      streams.err().print(streams.live() ? "\r\033[K" + line : line + "\n");
    }
  }

  @Override
  public void rejected(Rejection rejection) {
    streams.say("Rejected " + rejection.where() + ": " + rejection.cause() + ".");
  }

  @Override
  public void waiting() {
    waiting(streams);
  }

  public static void waiting(Streams streams) {
    streams.say("Another urnalake is writing to this lake. Waiting for it to finish.");
  }

  @Override
  public void close() {
    if (streams.live()) {
      streams.err().print("\r\033[K");
    }
  }
}
