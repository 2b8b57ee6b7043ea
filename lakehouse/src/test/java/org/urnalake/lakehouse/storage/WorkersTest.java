package org.urnalake.lakehouse.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkersTest {
  @ParameterizedTest
  @CsvSource({"0,2", "1,4", "49,3", "51,2", "1000,1", "1001,3", "20000,8"})
  void everyItemIsInOneRunAndTheRunsComeInOrder(int size, int threads) throws IOException {
    List<Integer> items = IntStream.range(0, size).boxed().toList();

    List<List<Integer>> runs = Workers.share(threads, items, 300, WorkersTest::drain);

    assertThat(runs.stream().flatMap(List::stream).toList()).isEqualTo(items);
    assertThat(runs).allSatisfy(run -> assertThat(run).hasSizeBetween(1, 300));
  }

  @Test
  void aThreadThatIsDoneTakesOverMostOfWhatASlowOneHasLeft() throws IOException {
    Semaphore takenOver = new Semaphore(0);

    List<List<Integer>> runs =
        Workers.share(
            2,
            IntStream.range(0, 400).boxed().toList(),
            200,
            run -> {
              List<Integer> done = new ArrayList<>();
              for (int item : run) {
                done.add(item);
                if (item == 0) {
                  takenOver.acquireUninterruptibly();
                } else if (item == 60) {
                  takenOver.release();
                }
              }
              return done;
            });

    assertThat(runs.get(0)).hasSizeLessThanOrEqualTo(60);
    assertThat(runs.stream().mapToInt(List::size).sum()).isEqualTo(400);
  }

  @Test
  void afterAFailureNoFurtherRunStarts() {
    AtomicInteger started = new AtomicInteger();

    assertThatThrownBy(
            () ->
                Workers.share(
                    1,
                    Collections.nCopies(500, ""),
                    100,
                    run -> {
                      throw new IOException("run " + started.incrementAndGet());
                    }))
        .hasMessage("run 1");
    assertThat(started).hasValue(1);
  }

  private static List<Integer> drain(Iterable<Integer> run) {
    List<Integer> items = new ArrayList<>();
    run.forEach(items::add);
    return items;
  }
}
