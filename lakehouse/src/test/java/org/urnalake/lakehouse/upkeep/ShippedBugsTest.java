package org.urnalake.lakehouse.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.lakehouse.delta.CommitInfo;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.delta.KernelTable;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Statistics;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.lakehouse.testing.SteppedClock;
import org.urnalake.lakehouse.testing.WatchedStorage;

/** Data-loss bugs that other Delta implementations shipped, by their reports' numbers. */
class ShippedBugsTest {
  @TempDir Path folder;
  private final SteppedClock clock = new SteppedClock();
  private Lake lake;

  @BeforeEach
  void open() {
    lake = new Lake(new LocalStorage(folder), clock);
  }

  private void appendOneByOne(int count) throws IOException {
    for (int id = 0; id < count; id++) {
      Notes.append(lake, Notes.numbered("a", id, id + 1));
    }
  }

  private List<Notes.Note> readThroughKernel() throws IOException {
    Folders.deleteFiles(folder.resolve("_cache"));
    return Notes.read(lake.latest());
  }

  @Test
  void delta683_ofRacingCommitsExactlyOneSucceeds() throws IOException {
    Table table = Notes.append(lake, Notes.numbered("a", 0, 1)).table("notes");
    CommitInfo info =
        CommitInfo.of(0, "", "WRITE", Map.of(), Map.of(), new CommitInfo.Stamp("", 2, "", null));
    List<Boolean> won =
        Workers.map(
            8,
            Collections.nCopies(8, table),
            same -> {
              try {
                return new KernelTable(lake.storage(), "notes")
                        .commit(2, same, same, info, true)
                        .version()
                    == 2;
              } catch (FileAlreadyExistsException e) {
                return false;
              }
            });
    assertThat(won).containsOnlyOnce(true);
  }

  @Test
  void delta91_aFullDiskCommitsNoHalfFile() throws IOException {
    appendOneByOne(1);
    Lake full =
        WatchedStorage.lake(
            folder,
            (call, path) -> {
              if (call.equals("write")) {
                throw new IOException("No space left on device");
              }
            });
    assertThatThrownBy(() -> Notes.append(full, Notes.numbered("a", 1, 9)))
        .hasMessageContaining("No space");
    assertThat(Notes.read(lake.latest())).hasSize(1);
    assertThat(Folders.files(folder.resolve("notes/shelf=a"))).hasSize(1);
  }

  @Test
  void delta550_compactionBesideAppendsDoublesNothing() throws IOException {
    appendOneByOne(2);
    Workers.map(
        4,
        IntStream.range(2, 14).boxed().toList(),
        id ->
            id % 2 == 0
                ? Notes.optimize(lake)
                : Notes.append(lake, Notes.numbered("a", id, id + 1)));
    assertThat(readThroughKernel())
        .extracting(Notes.Note::id)
        .containsExactlyInAnyOrder(0, 1, 3, 5, 7, 9, 11, 13);
  }

  @Test
  void delta7174_aCheckpointThatFailsIsNotPublished() throws IOException {
    appendOneByOne(5);
    for (int call = 0; ; call++) {
      WatchedStorage.Failure failure = new WatchedStorage.Failure(call, false);
      Storage failing = new WatchedStorage(folder, failure);
      if (catchThrowable(() -> new KernelTable(failing, "notes").checkpoint(5)) == null) {
        assertThat(new DeltaLog(lake.storage(), "notes").checkpoints()).containsExactly(5L);
      }
      assertThat(new KernelTable(lake.storage(), "notes").read(5).files()).hasSize(5);
      if (!failure.struck()) {
        return;
      }
    }
  }

  @Test
  void delta140_aLongRetentionOutlivesTombstones() throws IOException {
    appendOneByOne(2);
    Notes.optimize(lake);
    clock.advance(Duration.ofDays(60));
    appendOneByOne(10);
    assertThat(Notes.vacuum(lake, Duration.ofDays(90)).files()).isEmpty();
    assertThat(Notes.read(lake.at(2))).hasSize(2);
  }

  @Test
  void delta1958_travelByTimeSurvivesACopy(@TempDir Path copy) throws IOException {
    Instant first = Notes.append(lake, Notes.numbered("a", 0, 1)).entry().time();
    clock.advance(Duration.ofHours(1));
    Notes.append(lake, Notes.numbered("a", 1, 2));
    assertThat(Notes.read(Lake.at(Folders.copy(folder, copy)).at(first.plusSeconds(60))))
        .hasSize(1);
  }

  @Test
  void delta7444_noBoundIsEverShortened() throws IOException {
    String longest = "z".repeat(5000);
    Notes.append(lake, List.of(new Notes.Note("a", 1, "a"), new Notes.Note("a", 2, longest)));
    Statistics statistics =
        new KernelTable(lake.storage(), "notes").read(1).files().get(0).statistics();
    assertThat(statistics.maximums()).isEqualTo(Map.of("id", 2L));
  }

  @Test
  void deltaRs3047_optimizeAfterACheckpointKeepsTheRows() throws IOException {
    appendOneByOne(11);
    assertThat(new DeltaLog(lake.storage(), "notes").checkpoints()).containsExactly(10L);
    Folders.deleteFiles(folder.resolve("_cache"));
    assertThat(Notes.optimize(lake)).hasSize(1);
    assertThat(readThroughKernel()).isEqualTo(Notes.numbered("a", 0, 11));
    assertThat(Notes.optimize(lake)).isEmpty();
  }

  @Test
  void deltaRs4290_vacuumGoesByWhenAFileWasRemoved() throws IOException {
    appendOneByOne(2);
    clock.advance(Duration.ofDays(400));
    Notes.optimize(lake);
    clock.advance(Duration.ofDays(6));
    assertThat(Notes.vacuum(lake, Duration.ofDays(7)).files()).isEmpty();
    clock.advance(Duration.ofDays(2));
    assertThat(Notes.vacuum(lake, Duration.ofDays(7)).unreadable().stream()).containsExactly(1, 2);
    assertThatThrownBy(() -> lake.at(2)).hasMessageContaining("vacuum has deleted");
  }

  @Test
  void deltaRs3645_vacuumWaitsForARunningWriter() throws Exception {
    appendOneByOne(1);
    CountDownLatch waiting = new CountDownLatch(1);
    FutureTask<Vacuum.Plan> vacuum =
        new FutureTask<>(
            () -> {
              try (LakeWriter second = lake.write(waiting::countDown)) {
                return new Vacuum(Duration.ZERO, true, Notes.NO_GUARD).run(second);
              }
            });
    try (LakeWriter writer = lake.write(() -> {})) {
      List<DataFile> files =
          TableWriter.write(lake.storage(), Notes.TABLE, Notes.numbered("a", 1, 2));
      new Thread(vacuum).start();
      waiting.await();
      writer.commit(
          Operation.of(Operation.Kind.INGEST),
          List.of(Change.to(writer.snapshot().table("notes").with(List.of(), files))));
    }
    assertThat(vacuum.get().files()).isEmpty();
    assertThat(Notes.read(lake.latest())).hasSize(2);
  }

  @Test
  void deltaRs3352_restoreBringsBackTheSchema() throws IOException {
    record Wider(String shelf, int id, String text, Long extra) {}
    appendOneByOne(1);
    TableDefinition wider =
        RecordTable.of(Wider.class, "notes", "").partitionedBy(List.of("shelf")).definition();
    try (LakeWriter writer = lake.write(() -> {})) {
      writer.commit(
          Operation.of(Operation.Kind.IMPORT),
          List.of(Change.to(new Table(wider, writer.snapshot().table("notes").files()))));
    }
    Notes.restore(lake, 1);
    KernelTable table = new KernelTable(lake.storage(), "notes");
    assertThat(table.read(2).definition()).isEqualTo(wider);
    assertThat(table.read(3).definition()).isEqualTo(Notes.TABLE.definition());
  }

  @Test
  void deltaRs1967_travelByTimeKeepsMilliseconds() throws IOException {
    appendOneByOne(3);
    for (JournalEntry entry : lake.journal().entries()) {
      assertThat(lake.asOf(entry.time().toString()).version()).isEqualTo(entry.version());
    }
  }

  @Test
  void deltaRs2258And2201_leftoversOfAKillAreNotTakenForTheLog() throws IOException {
    appendOneByOne(10);
    Files.delete(folder.resolve("notes/_delta_log/_last_checkpoint"));
    Path temporary =
        Files.writeString(
            folder.resolve("notes/_delta_log/." + UUID.randomUUID() + ".tmp"), "{\"add\":");
    Notes.append(lake, Notes.numbered("a", 10, 11));
    assertThat(readThroughKernel()).hasSize(11);
    Notes.vacuum(lake, Duration.ofDays(7));
    assertThat(temporary).doesNotExist();
  }

  @Test
  void deltaRs663And4352_relativePathsAndOddPartitionValues() throws IOException {
    lake = Lake.at(Path.of("").toAbsolutePath().relativize(folder));
    List<Notes.Note> notes =
        Stream.of("a b", "50%", "x=y", "a/b", "São", "a+b", "%20", "..", null)
            .map(shelf -> new Notes.Note(shelf, 1, ""))
            .toList();
    Notes.append(lake, notes);
    assertThat(readThroughKernel()).containsExactlyInAnyOrderElementsOf(notes);
    assertThat(Verify.run(lake, 1).findings()).isEmpty();
    assertThat(
            new String(lake.storage().read(new DeltaLog(lake.storage(), "notes").path(1)), UTF_8))
        .doesNotContain(folder.toString(), "lake:/");
  }
}
