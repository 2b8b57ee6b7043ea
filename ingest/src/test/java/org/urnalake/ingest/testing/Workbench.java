package org.urnalake.ingest.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.urnalake.ingest.archive.Consistency;
import org.urnalake.ingest.count.Vote;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.load.Ingest;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.simulate.BallotBox;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.tables.VoteRow;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.parquet.DataFileReader;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.upkeep.Finding;
import org.urnalake.lakehouse.upkeep.Verify;

/** A lake and a folder of inputs, with short ways to fill the one from the other. */
public final class Workbench {
  public static final Place PLACE = new Place(99990, 221, 7);
  public static final String FIRST_ROUND = "o03220sp9999002210007-log.jez";
  public static final String SECOND_ROUND = "o03221sp9999002210007-log.jez";
  public static final LocalDateTime MORNING = LocalDateTime.of(2026, 10, 4, 8, 0);

  private final Path folder;
  private final Lake lake;
  private int files;

  public Workbench(Path folder) {
    this.folder = folder;
    this.lake = Lake.at(folder.resolve("lake"));
  }

  /** A machine that has been loaded and has opened the first round. */
  public static BallotBox opened(long seed, Place place) {
    return new BallotBox(new Random(seed), "UE2020", MORNING.minusDays(9))
        .load("SP", place)
        .at(MORNING)
        .boot(place, 1, "Oficial")
        .open();
  }

  public static BallotBox vote(BallotBox box, int voters) {
    for (int voter = 0; voter < voters; voter++) {
      box.after(10).identify(true, voter % 5).choose(List.of("Governador", "Presidente")).compute();
    }
    return box;
  }

  /** A package of a log and the packages nested in it. */
  public static byte[] pack(Container container, byte[] log, byte[]... nested) throws IOException {
    Map<String, byte[]> members = new HashMap<>(Map.of("logd.dat", log));
    for (byte[] inner : nested) {
      members.put("0201000104102026070000-0" + members.size() + ".jez", inner);
    }
    return container.pack(members);
  }

  public static byte[] edit(byte[] log, UnaryOperator<String> change) {
    return change.apply(new String(log, ISO_8859_1)).getBytes(ISO_8859_1);
  }

  public Lake lake() {
    return lake;
  }

  /** Writes a file in a folder of its own, so that names can repeat. */
  public Path file(String name, byte[] content) throws IOException {
    return Files.write(
        Files.createDirectories(folder.resolve("input-" + ++files)).resolve(name), content);
  }

  public Ingest.Result ingest(Path... paths) throws IOException {
    return new Ingest(paths).into(lake);
  }

  public Ingest.Result ingest(String name, byte[] content) throws IOException {
    return ingest(file(name, content));
  }

  public <R> List<R> rows(RecordTable<R> table) throws IOException {
    return DataFileReader.records(lake.storage(), table, lake.latest().table(table.name()).files());
  }

  public List<Vote> votes() throws IOException {
    return rows(ElectionTables.VOTES).stream().map(VoteRow::vote).toList();
  }

  public List<SectionRow> sections() throws IOException {
    return rows(ElectionTables.SECTIONS).stream()
        .sorted(comparing(SectionRow::place).thenComparingInt(row -> row.election().day()))
        .toList();
  }

  /** What verify finds, deep. */
  public List<Finding> findings() throws IOException {
    return Stream.of(
            Verify.run(lake, 1).findings(),
            Consistency.check(lake.latest(), 1),
            Consistency.checkLogs(lake.latest(), 1, Progress.SILENT))
        .flatMap(List::stream)
        .toList();
  }
}
