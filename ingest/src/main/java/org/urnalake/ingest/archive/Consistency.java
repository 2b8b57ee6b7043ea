package org.urnalake.ingest.archive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.SortKey;
import org.urnalake.lakehouse.parquet.SortedReader;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.upkeep.Finding;

/** Checks that the election tables of one version agree with one another. */
public final class Consistency {
  private Consistency() {}

  /** Compares counts section by section, reading little but the sort columns. */
  public static List<Finding> check(Snapshot snapshot, int threads) throws IOException {
    Map<SortKey, Long> lines = new HashMap<>();
    EachLog.rows(
        snapshot,
        row -> {
          long copied = row.log().copy().count().stream().mapToLong(Integer::longValue).sum();
          lines.merge(requireNonNull(row.place()).key(), row.log().lines() - copied, Long::sum);
        });
    subtractRows(snapshot, ElectionTables.EVENTS, lines, threads);
    subtractRows(snapshot, ElectionTables.EXTRA_LINES, lines, threads);

    Map<SortKey, Long> votes = new HashMap<>();
    Map<SortKey, Long> doubled = new HashMap<>();
    Set<SortKey> listed = new HashSet<>();
    new SortedReader(snapshot.storage(), snapshot.table(ElectionTables.SECTIONS.name()), 64L << 20)
        .forEach(
            (key, slices) -> {
              List<SectionRow> rows = ElectionTables.SECTIONS.records(slices);
              listed.add(key);
              votes.put(
                  key, rows.stream().mapToLong(row -> requireNonNullElse(row.votes(), 0)).sum());
              doubled.put(
                  key,
                  rows.size()
                      - rows.stream().map(row -> row.election().electionDate()).distinct().count());
            });
    subtractRows(snapshot, ElectionTables.VOTES, votes, threads);

    Map<SortKey, Long> tallies = new HashMap<>();
    subtractRows(snapshot, ElectionTables.TALLIES, tallies, threads);
    tallies.keySet().removeAll(listed);
    return Stream.of(
            faults(lines, "logs lists other lines than events and extra_lines hold"),
            faults(votes, "sections counts other votes than votes holds"),
            faults(doubled, "sections has it twice in one election"),
            faults(tallies, "it has a tally and no row in sections"))
        .flatMap(faults -> faults)
        .toList();
  }

  /** Rebuilds every log and checks its hash. */
  public static List<Finding> checkLogs(Snapshot snapshot, int threads, Progress progress)
      throws IOException {
    return EachLog.visit(snapshot, threads, progress, row -> true, (row, bytes) -> {}).stream()
        .map(failure -> Finding.fault("logs", failure))
        .toList();
  }

  private static void subtractRows(
      Snapshot snapshot, RecordTable<?> rows, Map<SortKey, Long> counts, int threads)
      throws IOException {
    Table table = snapshot.table(rows.name());
    Workers.map(
            threads,
            table.files(),
            file -> new SortedReader(snapshot.storage(), table.filter(file::equals), 0).counts())
        .forEach(ofFile -> ofFile.forEach((key, count) -> counts.merge(key, -count, Long::sum)));
  }

  private static Stream<Finding> faults(Map<SortKey, Long> differences, String text) {
    return differences.entrySet().stream()
        .filter(difference -> difference.getValue() != 0)
        .map(difference -> Place.of(difference.getKey()))
        .sorted()
        .map(place -> Finding.fault(place.toString(), text));
  }
}
