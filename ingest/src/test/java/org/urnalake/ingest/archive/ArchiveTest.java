package org.urnalake.ingest.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.ingest.election.SectionFilter;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.load.Rebuild;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.ingest.simulate.TallyWriter;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.tables.VoteRow;
import org.urnalake.ingest.testing.Workbench;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.lakehouse.upkeep.Vacuum;

class ArchiveTest {
  private static final byte[] LOG = Workbench.vote(Workbench.opened(1, Workbench.PLACE), 3).bytes();
  private static final byte[] OTHER =
      Workbench.vote(Workbench.opened(2, Workbench.PLACE), 2).bytes();

  @TempDir Path folder;
  private Workbench bench;
  private Path out;

  @BeforeEach
  void makeWorkbench() {
    bench = new Workbench(folder);
    out = folder.resolve("deep/er/out");
  }

  private Export.Result export() throws IOException {
    return new Export(out, SectionFilter.ALL, 2, Progress.SILENT).run(bench.lake().latest());
  }

  @Test
  void nestedDamagedAndEmptyLogsComeBackExactly() throws IOException {
    byte[] damaged =
        Workbench.edit(
            LOG, text -> "\0\n\n" + text.replace("04/10", "04/1p") + text.substring(0, 300));
    bench.ingest(
        Workbench.FIRST_ROUND,
        Workbench.pack(
            Container.SEVEN_ZIP,
            damaged,
            Workbench.pack(Container.ZIP, LOG, Workbench.pack(Container.ZIP, new byte[0]))));

    assertThat(export().logs()).isEqualTo(3);

    Path top = out.resolve(Workbench.FIRST_ROUND);
    Path nested = top.resolve("0201000104102026070000-01.jez");
    assertThat(top.resolve("logd.dat")).hasBinaryContent(damaged);
    assertThat(nested.resolve("logd.dat")).hasBinaryContent(LOG);
    assertThat(nested.resolve("0201000104102026070000-01.jez/logd.dat")).isEmptyFile();
  }

  @Test
  void collidingNamesGetTheLogsIdAndNoPathLeavesTheFolder() throws IOException {
    bench.ingest(Workbench.FIRST_ROUND, Workbench.pack(Container.ZIP, LOG));
    bench.ingest(
        Workbench.FIRST_ROUND,
        Container.ZIP.pack(
            Map.of("logd.dat", OTHER, "../../../logd.dat", LOG, "/x/..\\logd.dat", LOG)));

    assertThat(export().failures()).isEmpty();

    assertThat(Folders.files(folder.resolve("deep")))
        .hasSize(4)
        .allMatch(file -> file.startsWith(out));
    assertThat(
            out.resolve(Workbench.FIRST_ROUND + "-" + LogRow.idOf(Sha256.of(OTHER)) + "/logd.dat"))
        .hasBinaryContent(OTHER);
  }

  @Test
  void neitherADifferentFileNorALinkIsWrittenThrough() throws IOException {
    bench.ingest(Workbench.FIRST_ROUND, Workbench.pack(Container.ZIP, LOG));
    Path elsewhere = Files.createDirectories(folder.resolve("elsewhere"));
    Path link =
        Files.createSymbolicLink(
            Files.createDirectories(out).resolve(Workbench.FIRST_ROUND), elsewhere);
    assertThat(export().failures()).hasSize(1);
    assertThat(elsewhere).isEmptyDirectory();

    Files.delete(link);
    assertThat(export().failures()).isEmpty();
    assertThat(export().failures()).isEmpty();
    Path edited = Files.writeString(link.resolve("logd.dat"), "mine");
    assertThat(export().failures()).singleElement().asString().contains("left alone");
    assertThat(edited).hasContent("mine");
  }

  @Test
  void rebuildGivesBackRowsThatWereLost() throws IOException {
    bench.ingest(
        Workbench.FIRST_ROUND,
        Workbench.pack(Container.ZIP, LOG, Workbench.pack(Container.ZIP, OTHER)));
    bench.ingest(
        bench.file("x.bu", new TallyWriter(3220, Workbench.PLACE, Workbench.MORNING).tally(5, 9)),
        bench.file("bad.zip", new byte[9]));
    List<VoteRow> votes = bench.rows(ElectionTables.VOTES);
    List<SectionRow> sections = bench.sections();
    List<LogRow> logs = bench.rows(ElectionTables.LOGS);

    try (LakeWriter writer = bench.lake().write(() -> {})) {
      writer.commit(
          Operation.of(Operation.Kind.INGEST),
          List.of(Change.to(Table.empty(ElectionTables.VOTES.definition()))));
      assertThat(bench.findings())
          .singleElement()
          .asString()
          .contains("sections counts other votes");
      new Rebuild(2, Progress.SILENT).run(writer);
    }

    assertThat(bench.rows(ElectionTables.VOTES)).isEqualTo(votes);
    assertThat(bench.sections()).isEqualTo(sections);
    assertThat(bench.rows(ElectionTables.LOGS)).containsExactlyInAnyOrderElementsOf(logs);
    assertThat(bench.findings()).isEmpty();
  }

  @Test
  void vacuumSparesTheOnlyCopyOfALogUntilItIsLoadedAgain() throws IOException {
    bench.ingest("a.dat", LOG);
    Path second = bench.file("b.dat", OTHER);
    bench.ingest(second);
    Notes.restore(bench.lake(), 1);
    assertThat(vacuumAMonthLater().spared().stream()).containsExactly(2);
    assertThat(bench.lake().at(2).table("votes").rows()).isEqualTo(5);

    bench.ingest(second);
    assertThat(bench.votes()).hasSize(5);
    assertThat(vacuumAMonthLater().unreadable().get(2)).isTrue();
  }

  private Vacuum.Plan vacuumAMonthLater() throws IOException {
    Lake later =
        new Lake(bench.lake().storage(), Clock.offset(Clock.systemUTC(), Duration.ofDays(30)));
    try (LakeWriter writer = later.write(() -> {})) {
      return new Vacuum(Vacuum.DEFAULT_RETENTION, false, new OnlyCopies()).run(writer);
    }
  }
}
