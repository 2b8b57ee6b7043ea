package org.urnalake.ingest.archive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.ingest.tables.StoredLogs;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.SortedReader;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.LakeException;

/** Rebuilds stored logs byte for byte, on several threads. */
final class EachLog {
  /** Receives the wanted logs of one section, with their bytes. */
  interface Visitor {
    void visit(LogRow row, Chunk bytes) throws IOException;
  }

  private static final int PLACES_PER_JOB = 500;

  private EachLog() {}

  /** Returns what went wrong with each section whose logs do not come out as they went in. */
  static List<String> visit(
      Snapshot snapshot, int threads, Progress progress, Predicate<LogRow> wanted, Visitor visitor)
      throws IOException {
    List<Place> places = StoredLogs.places(snapshot);
    progress.expected(places.size());
    return Workers.share(
            threads,
            places,
            PLACES_PER_JOB,
            some -> {
              List<String> failures = new ArrayList<>();
              StoredLogs stored = new StoredLogs(snapshot);
              Lexicon lexicon = new Lexicon();
              for (Place place : some) {
                lexicon = lexicon.renewed();
                try {
                  List<LogRow> rows = stored.rows(place);
                  List<Log> logs =
                      rows.stream().anyMatch(wanted)
                          ? stored.read(place, rows, lexicon)
                          : List.of();
                  for (int i = 0; i < logs.size(); i++) {
                    if (wanted.test(rows.get(i))) {
                      visitor.visit(rows.get(i), stored.bytes(rows.get(i), logs.get(i)));
                    }
                  }
                } catch (LakeException e) {
                  failures.add(requireNonNull(e.getMessage()));
                }
                progress.advanced(1);
              }
              return failures;
            })
        .stream()
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** Sees the row of every stored log, without holding them all. */
  static void rows(Snapshot snapshot, Consumer<LogRow> consumer) throws IOException {
    new SortedReader(snapshot.storage(), snapshot.table(ElectionTables.LOGS.name()), 64L << 20)
        .forEach(
            (key, slices) ->
                ElectionTables.LOGS.records(slices).stream()
                    .filter(row -> row.status() == LogRow.Status.LOADED)
                    .forEach(consumer));
  }
}
