package org.urnalake.ingest.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.archive.OnlyCopies;
import org.urnalake.ingest.simulate.BallotBox;
import org.urnalake.ingest.testing.Workbench;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.WatchedStorage;
import org.urnalake.lakehouse.upkeep.Optimize;
import org.urnalake.lakehouse.upkeep.Restore;
import org.urnalake.lakehouse.upkeep.Vacuum;

/** Fails each storage call of each operation in turn, once or from then on, as a full disk does. */
class FailureTest {
  @TempDir Path folder;

  private interface Command {
    void run(Lake lake) throws IOException;
  }

  @ParameterizedTest
  @ValueSource(strings = {"create", "ingest", "optimize", "restore", "vacuum"})
  void theLakeStaysWholeAndASecondRunFinishesTheJob(String name) throws IOException {
    Workbench start = new Workbench(folder.resolve("start"));
    BallotBox box = Workbench.vote(Workbench.opened(1, Workbench.PLACE), 2);
    Path shorter = start.file("a.dat", box.bytes());
    Path fuller = start.file("b.dat", Workbench.vote(box, 5).bytes());
    List<String> order = List.of("create", "ingest", "optimize", "restore", "vacuum");
    List<Command> commands =
        List.of(
            lake -> new Ingest(shorter).into(lake),
            lake -> new Ingest(fuller).into(lake),
            lake -> write(lake, writer -> new Optimize(Set.of(), Map.of(), 1 << 20, 1).run(writer)),
            lake -> write(lake, writer -> Restore.run(writer, 1)),
            lake ->
                write(
                    lake, writer -> new Vacuum(Duration.ZERO, true, new OnlyCopies()).run(writer)));
    List<Integer> votesAfter = List.of(0, 2, 7, 7, 2, 2);
    int step = order.indexOf(name);
    for (Command earlier : commands.subList(0, step)) {
      earlier.run(start.lake());
    }

    boolean struck = true;
    for (int call = 0; struck; call++) {
      Path copy = Folders.copy(folder.resolve("start"), folder.resolve("call-" + call));
      Workbench bench = new Workbench(copy);
      WatchedStorage.Failure failure = new WatchedStorage.Failure(call, call % 2 == 0);
      Throwable thrown =
          catchThrowable(
              () -> commands.get(step).run(WatchedStorage.lake(copy.resolve("lake"), failure)));
      struck = failure.struck();
      if (thrown != null) {
        assertThat(thrown).hasMessageContaining("No space left");
      }
      if (bench.lake().exists() && bench.lake().latest().has("votes")) {
        assertThat(bench.votes().size()).isIn(votesAfter.get(step), votesAfter.get(step + 1));
      }

      commands.get(step).run(bench.lake());

      assertThat(bench.votes()).hasSize(votesAfter.get(step + 1));
      assertThat(bench.findings()).isEmpty();
    }
  }

  private static void write(Lake lake, Workers.Job<LakeWriter, ?> job) throws IOException {
    try (LakeWriter writer = lake.write(() -> {})) {
      job.run(writer);
    }
  }
}
