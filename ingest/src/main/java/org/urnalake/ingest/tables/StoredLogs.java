package org.urnalake.ingest.tables;

import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Copies;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.LogParser;
import org.urnalake.ingest.log.LogPrinter;
import org.urnalake.ingest.log.Mask;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.SortKey;
import org.urnalake.lakehouse.parquet.SortedReader;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Slice;
import org.urnalake.lakehouse.rows.TextVector;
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

  /**
   * For each message column that a reader still holds, the lexicon's number for each code, plus
   * one. Masked messages have none, since their cuts differ from line to line.
   */
  private final Map<TextVector, int[]> messageNumbers = new WeakHashMap<>();

  private @Nullable Lexicon numbered;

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
    if (!lexicon.equals(numbered)) {
      numbered = lexicon;
      messageNumbers.clear();
    }
    Map<Long, Pieces> pieces = new HashMap<>();
    for (LogRow row : rows) {
      pieces.computeIfAbsent(row.log().logId(), id -> new Pieces(lexicon, row.log().lines()));
    }
    LongFunction<Pieces> piecesOf =
        id -> {
          Pieces found = pieces.get(id);
          if (found == null) {
            throw disagreement(place);
          }
          return found;
        };
    for (Slice slice : reader(ElectionTables.WITHHELD).find(place.key())) {
      addCuts(slice, piecesOf);
    }
    for (ExtraLineRow row : find(ElectionTables.EXTRA_LINES, place)) {
      piecesOf.apply(row.source().logId()).addText(row.source().line(), row.text());
    }
    for (Slice slice : reader(ElectionTables.EVENTS).find(place.key())) {
      addEvents(slice, lexicon, piecesOf);
    }
    List<Log> logs = new ArrayList<>();
    for (LogRow row : rows) {
      logs.add(new Log(lexicon, row.log().lines()));
      assemble(place, row.log(), piecesOf.apply(row.log().logId()), logs);
    }
    return logs;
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

  private static void addCuts(Slice slice, LongFunction<Pieces> piecesOf) {
    NumberVector logIds = slice.rows().numbers("log_id");
    NumberVector lines = slice.rows().numbers("line");
    ListVector lists = (ListVector) slice.rows().vector("cuts");
    for (int row = slice.from(); row < slice.to(); row++) {
      String[] cuts = new String[lists.end(row) - lists.start(row)];
      for (int i = 0; i < cuts.length; i++) {
        cuts[i] = ((TextVector) lists.elements()).at(lists.start(row) + i);
      }
      piecesOf.apply(logIds.at(row)).cuts.put((int) lines.at(row), List.of(cuts));
    }
  }

  private void addEvents(Slice slice, Lexicon lexicon, LongFunction<Pieces> piecesOf) {
    Rows rows = slice.rows();
    long[] logIds = rows.numbers("log_id").array();
    long[] lines = rows.numbers("line").array();
    long[] days = rows.numbers("local_date").array();
    long[] seconds = rows.numbers("second_of_day").array();
    long[] macs = rows.numbers("mac").array();
    TextVector levels = rows.texts("level");
    TextVector devices = rows.texts("device");
    TextVector apps = rows.texts("app");
    TextVector messages = rows.texts("message");
    int[] numbers =
        messageNumbers.compute(
            messages,
            (column, known) ->
                known != null && known.length == column.dictionary().size()
                    ? known
                    : new int[column.dictionary().size()]);
    Pieces target = piecesOf.apply(logIds[slice.from()]);
    int origin = -1;
    for (int row = slice.from(); row < slice.to(); row++) {
      if (row > slice.from() && logIds[row] != logIds[row - 1]) {
        target = piecesOf.apply(logIds[row]);
      }
      if (origin < 0 || changes(levels, row) || changes(apps, row) || changes(devices, row)) {
        origin = lexicon.originNumber(levels.at(row), devices.at(row), apps.at(row));
      }
      int code = messages.codeAt(row);
      int message = numbers[code] - 1;
      if (message < 0) {
        String masked = messages.at(row);
        message = lexicon.messageNumber(target.unmask((int) lines[row], masked));
        numbers[code] = masked.contains(Mask.PLACEHOLDER) ? 0 : message + 1;
      }
      target.positions[(int) lines[row] - 1] = target.lines.size() + 1;
      target.lines.add((int) days[row], (int) seconds[row], origin, message, macs[row]);
    }
  }

  private static boolean changes(TextVector column, int row) {
    return column.codeAt(row) != column.codeAt(row - 1);
  }

  /** Fills the last of {@code logs} from its own stored lines and its runs of copies. */
  private static void assemble(Place place, LogRow.Stored stored, Pieces own, List<Log> logs) {
    Log log = logs.get(logs.size() - 1);
    Copies copies = stored.copy();
    for (int run = 0; run <= copies.line().size(); run++) {
      boolean last = run == copies.line().size();
      for (int end = last ? stored.lines() : copies.line().get(run) - 1; log.size() < end; ) {
        int first = own.positions[log.size()];
        if (first == 0) {
          throw disagreement(place);
        }
        int count = 1;
        while (log.size() + count < end && own.positions[log.size() + count] == first + count) {
          count++;
        }
        log.addAll(own.lines, first - 1, count);
      }
      if (!last) {
        Log source = logs.get(copies.ordinal().get(run));
        int from = copies.from().get(run) - 1;
        // A run of a log's own lines can overlap what it repeats.
        for (int end = from + copies.count().get(run), count; from < end; from += count) {
          count = Math.max(1, Math.min(end, source.size()) - from);
          log.addAll(source, from, count);
        }
      }
    }
  }

  private static LakeException disagreement(Place place) {
    return new LakeException(
        "The tables disagree on the lines of " + place + ". Run `urnalake verify`.");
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

  /** The lines that are stored under one log's id, in no order. */
  private static final class Pieces {
    final Log lines;
    final Map<Integer, List<String>> cuts = new HashMap<>();

    /** For each line of the log, its position in {@link #lines} plus one. */
    final int[] positions;

    Pieces(Lexicon lexicon, int size) {
      lines = new Log(lexicon, size);
      positions = new int[size];
    }

    String unmask(int line, String masked) {
      return new Mask(masked, cuts.getOrDefault(line, List.of())).original();
    }

    void addText(int line, String masked) {
      positions[line - 1] = lines.size() + 1;
      new LogParser(lines).add(unmask(line, masked));
    }
  }
}
