package org.urnalake.lakehouse.lake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.lakehouse.testing.SteppedClock;
import org.urnalake.lakehouse.upkeep.Finding;
import org.urnalake.lakehouse.upkeep.Verify;

class LakeTest {
  @TempDir Path folder;
  private final SteppedClock clock = new SteppedClock();
  private Lake lake;

  @BeforeEach
  void appendTwice() throws IOException {
    lake = new Lake(new LocalStorage(folder), clock);
    Notes.append(lake, Notes.numbered("a", 0, 3));
    clock.advance(Duration.ofDays(2));
    Notes.append(lake, Notes.numbered("a", 3, 5));
  }

  @ParameterizedTest
  @CsvSource({
    "1,1",
    "v2,2",
    "now,2",
    "yesterday,1",
    "2026-10-04,1",
    "06/10/2026,2",
    "6/10/2026 8:59,1",
    "2026-10-06 09:00,2",
    "2026-10-06T11:59:59.999Z,1",
    "2026-10-06 13:00:00+01,2",
    "3 hours ago,1",
    "Audit,1"
  })
  void aVersionIsFoundAsPeopleWriteIt(String reference, long version) throws IOException {
    try (LakeWriter writer = lake.write(() -> {})) {
      lake.pins().add(writer, "audit", 1);
    }
    assertThat(lake.asOf(reference).version()).isEqualTo(version);
  }

  @Test
  void anUnknownReferenceSaysWhatWouldWork() {
    assertThatThrownBy(() -> lake.asOf("9")).hasMessageContaining("no version 9; its newest is 2");
    assertThatThrownBy(() -> lake.asOf("10/25/2026"))
        .hasMessageContaining("is no version, pin or time");
    assertThatThrownBy(() -> lake.asOf("2020-01-01")).hasMessageContaining("did not exist");
  }

  @Test
  void aDamagedOrMissingCacheChangesNoAnswer() throws IOException {
    Table expected = lake.latest().table("notes");
    for (Path cached : Folders.files(folder.resolve("_cache"))) {
      Files.writeString(
          cached,
          Files.readString(cached, ISO_8859_1).replace("\"rows\":3", "\"rows\":4"),
          ISO_8859_1);
    }
    assertThat(lake.latest().table("notes")).isEqualTo(expected);
    Folders.deleteFiles(folder.resolve("_cache"));
    assertThat(lake.latest().table("notes")).isEqualTo(expected);
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    Path commit = folder.resolve(new DeltaLog(lake.storage(), "journal").path(2));
    String unsealed =
        Files.readString(commit)
            .replace("\"formatVersion\":1", "\"formatVersion\":2")
            .replaceFirst("[0-9a-f]{64}", "0".repeat(64));
    Files.writeString(commit, unsealed.replaceFirst("0{64}", Sha256.of(unsealed)));

    assertThatThrownBy(lake::latest)
        .hasMessageContaining("format version 2")
        .hasMessageContaining("Upgrade");
  }

  @ParameterizedTest
  @ValueSource(strings = {"notes", "journal"})
  void anotherProgramsCommitStopsWritersUntilOverruled(String table) throws IOException {
    String removed = lake.latest().table(table).files().get(0).path();
    lake.storage()
        .write(
            new DeltaLog(lake.storage(), table).path(3),
            ("{\"remove\":{\"path\":\""
                    + removed
                    + "\",\"deletionTimestamp\":1,\"dataChange\":true}}\n")
                .getBytes(UTF_8));

    assertThat(Notes.read(lake.latest())).hasSize(5);
    assertThatThrownBy(() -> Notes.optimize(lake))
        .hasMessageContainingAll("Another program", "restore 2 --force");
    assertThat(Verify.run(lake, 1).sound()).isFalse();

    lake.writeOverruling(() -> {}).close();
    Notes.append(lake, Notes.numbered("a", 5, 6));
    Folders.deleteFiles(folder.resolve("_cache"));
    assertThat(Notes.read(lake.latest())).hasSize(6);
    assertThat(Verify.run(lake, 1).findings()).extracting(Finding::fault).containsExactly(false);
  }

  @Test
  void aJournalThatLostVersionsIsNotRolledBackUnasked() throws IOException {
    for (int version = 1; version <= 2; version++) {
      lake.storage().delete(new DeltaLog(lake.storage(), "journal").path(version));
    }
    assertThatThrownBy(() -> Notes.optimize(lake))
        .hasMessageContaining("but the journal ends at 0");
    assertThat(Verify.run(lake, 1).sound()).isFalse();
  }
}
