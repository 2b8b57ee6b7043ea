package org.urnalake.ingest.load;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.urnalake.ingest.tables.LogRow;

/**
 * The one central step. A worker leaves its batch here and goes on; whichever finds enough waiting
 * and nobody committing commits all that waits, so no worker ever queues behind a commit.
 */
final class Committer {
  private static final int PLACES_PER_COMMIT = 1000;

  private final Publisher publisher;
  private final KnownFiles known;
  private final Queue<Batch> waiting = new ConcurrentLinkedQueue<>();
  private final Lock committing = new ReentrantLock();
  private boolean failed;

  Committer(Publisher publisher, KnownFiles known) {
    this.publisher = publisher;
    this.known = known;
  }

  void offer(Batch batch) throws IOException {
    waiting.add(batch);
    if (waiting.stream().mapToInt(Batch::places).sum() >= PLACES_PER_COMMIT
        && committing.tryLock()) {
      try {
        flush();
      } finally {
        committing.unlock();
      }
    }
  }

  /** Commits what waits, unless it changes nothing. After one failure it commits no more. */
  void flush() throws IOException {
    if (failed) {
      return;
    }
    failed = true;
    List<Batch> batches = Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
    List<LogRow> rejected =
        batches.stream()
            .flatMap(batch -> batch.rejections().stream())
            .map(LogRow::rejected)
            .distinct()
            .filter(row -> !known.hasRecorded(row))
            .toList();
    publisher.append(batches, rejected);
    failed = false;
  }
}
