package org.urnalake.ingest.tables;

import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.LogPrinter;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.SortKey;
import org.urnalake.lakehouse.parquet.SortedReader;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;

/**
 * Puts a section's logs together again from a lake version. It is quickest when asked for sections
 * in ascending order. Not thread-safe.
 */
public final class StoredLogs {
  private static final long EVENT_MEMORY = 40L << 20;
  private static final long OTHER_MEMORY = 16L << 20;
  private static final Set<String> NOT_IN_A_LINE =
      Set.of("round", "municipality", "zone", "section", "kind");

  private final Snapshot snapshot;
  private final Map<String, SortedReader> readers = new HashMap<>();

  private final LogPrinter printer = new LogPrinter();

  private final MessageNumbers numbers = new MessageNumbers();

  public StoredLogs(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  /** Every section that has a log or a tally, in ascending order. */
  public static List<Place> places(Snapshot snapshot) throws IOException {
    SortedSet<Place> places = new TreeSet<>();
    for (RecordTable<?> table : List.of(ElectionTables.LOGS, ElectionTables.TALLIES)) {
      for (SortKey key :
          new SortedReader(snapshot.storage(), snapshot.table(table.name()), 0).counts().keySet()) {
        if (key.part(0) != SortKey.NULL) {
          places.add(Place.of(key));
        }
      }
    }
    return List.copyOf(places);
  }

  /** A section's rows in any election table but {@code events}. */
  public <R> List<R> find(RecordTable<R> table, Place place) throws IOException {
    return table.records(reader(table).find(place.key()));
  }

  /** A section's logs, by ordinal. */
  public List<LogRow> rows(Place place) throws IOException {
    return find(ElectionTables.LOGS, place).stream()
        .sorted(comparingInt(row -> row.log().ordinal()))
        .toList();
  }

  /** The logs that {@link #rows} gave, with their personal data back in place. */
  public List<Log> read(Place place, List<LogRow> rows, Lexicon lexicon) throws IOException {
    if (rows.isEmpty()) {
      return List.of();
    }
    Reassembly logs = new Reassembly(place, rows, lexicon, numbers);
    reader(ElectionTables.WITHHELD).find(place.key()).forEach(logs::addCuts);
    find(ElectionTables.EXTRA_LINES, place).forEach(logs::addText);
    reader(ElectionTables.EVENTS).find(place.key()).forEach(logs::addEvents);
    return logs.finish();
  }

  /**
   * A log's bytes, checked against the hash that was recorded for it, and valid until the next
   * call.
   */
  public Chunk bytes(LogRow row, Log log) {
    Chunk printed = printer.print(log);
    Chunk bytes =
        printed.size() == row.log().size() + 1
            ? new Chunk(printed.array(), printed.size() - 1)
            : printed;
    if (!bytes.sha256().equals(row.log().sha256())) {
      throw new LakeException(
          "The stored lines of %s/%s do not give the SHA-256 that was recorded for it. Run `urnalake verify`."
              .formatted(row.provenance().packageName(), row.path()));
    }
    return bytes;
  }

  private SortedReader reader(RecordTable<?> table) throws IOException {
    SortedReader reader = readers.get(table.name());
    if (reader == null) {
      Table stored = snapshot.table(table.name());
      List<Column> columns = table.definition().storedColumns();
      reader =
          table.equals(ElectionTables.EVENTS)
              ? new SortedReader(
                  snapshot.storage(),
                  stored,
                  columns.stream()
                      .filter(column -> !NOT_IN_A_LINE.contains(column.name()))
                      .toList(),
                  EVENT_MEMORY)
              : new SortedReader(snapshot.storage(), stored, columns, OTHER_MEMORY);
      readers.put(table.name(), reader);
    }
    return reader;
  }
}
