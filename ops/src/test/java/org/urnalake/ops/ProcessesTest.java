package org.urnalake.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.StoredFile;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.ops.testing.Run;

/**
 * Real processes, killed and side by side. {@code -Durnalake.kills} sets the kills for each
 * command.
 */
@Timeout(1500)
class ProcessesTest {
  private static final int KILLED = 128 + 9;
  private static final String COUNTS =
      "SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM votes), count(*), sum(votes)"
          + " FROM sections";

  @TempDir Path folder;

  private Path zips(int sections, int round) throws IOException {
    Path zips = folder.resolve("zips-" + sections + "-" + round);
    new Simulator(2, 2026, List.of("AC", "SP"), sections, 15).write(zips, round, 2);
    return zips;
  }

  @ParameterizedTest
  @ValueSource(strings = {"ingest", "optimize", "restore 1", "vacuum --retain 0 --force"})
  void afterAKillTheLakeIsWholeAndASecondRunFinishes(String words) throws Exception {
    Path start = folder.resolve("start");
    Run.on(start, "ingest", zips(20, 1));
    Run.on(start, "ingest", zips(40, 1));
    if (words.startsWith("vacuum")) {
      Run.on(start, "optimize");
    }
    Object[] command =
        words.equals("ingest") ? new Object[] {words, zips(60, 2)} : words.split(" ");
    List<String> before = Run.rows(start, COUNTS);
    Path undisturbed = Folders.copy(start, folder.resolve("undisturbed"));
    AtomicInteger changes = new AtomicInteger();
    watch(undisturbed, Run.spawn(undisturbed, command), seen -> changes.getAndSet(seen) < 0);
    List<String> after = Run.rows(undisturbed, COUNTS);

    Random random = new Random(words.hashCode());
    for (int attempt = 0, kills = 0; kills < Integer.getInteger("urnalake.kills", 2); attempt++) {
      Path lake = Folders.copy(start, folder.resolve("attempt-" + attempt));
      int moment = random.nextInt(Math.max(1, changes.get())) + 1;
      Process process = Run.spawn(lake, command);
      watch(lake, process, seen -> seen >= moment);
      kills += process.exitValue() == KILLED ? 1 : 0;

      assertThat(Run.rows(lake, COUNTS)).isIn(before, after);
      Run.on(lake, "verify");
      Run.on(lake, command);
      assertThat(Run.rows(lake, COUNTS)).isEqualTo(after);
      Run.on(lake, "vacuum");
      Run.on(lake, "verify", "--deep");
      assertThat(Folders.files(lake))
          .noneMatch(
              file -> file.toString().endsWith(".tmp") && !file.toString().contains("_cache"));
    }
  }

  /** Counts the names that come and go in a lake, and kills the process when told to. */
  private static void watch(Path lake, Process process, IntPredicate kill) throws Exception {
    Storage storage = new LocalStorage(lake);
    Set<StoredFile> first = Set.copyOf(storage.list(""));
    while (process.isAlive()) {
      Set<StoredFile> now = Set.copyOf(storage.list(""));
      long changed =
          Stream.concat(first.stream(), now.stream())
              .filter(file -> first.contains(file) != now.contains(file))
              .count();
      if (kill.test((int) changed)) {
        process.destroyForcibly().waitFor();
      }
    }
  }

  @Test
  void overlappingIngestsBesideUpkeepAndReadersLoseAndDoubleNothing() throws Exception {
    List<Path> inputs = List.of(zips(30, 1), zips(20, 2), zips(40, 2), zips(50, 1));
    Path alone = folder.resolve("alone");
    inputs.forEach(input -> Run.on(alone, "ingest", input));
    Path lake = folder.resolve("lake");
    Run.on(lake, "ingest", zips(5, 1));

    List<Process> processes = new ArrayList<>();
    for (Path input : inputs) {
      processes.add(Run.spawn(lake, "ingest", input));
    }
    do {
      assertThat(Run.rows(lake, "SELECT (SELECT count(*) FROM votes) - sum(votes) FROM sections"))
          .containsExactly("0");
      Run.on(lake, "optimize");
      Run.on(lake, "vacuum", "--retain", 0, "--force");
    } while (processes.stream().anyMatch(Process::isAlive));

    assertThat(processes).extracting(Process::exitValue).containsOnly(0);
    assertThat(Run.rows(lake, COUNTS)).isEqualTo(Run.rows(alone, COUNTS));
    Run.on(lake, "verify", "--deep");
  }
}
