package org.urnalake.ingest.load;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Counted;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.LineColumns;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.LogPrinter;
import org.urnalake.ingest.log.Mask;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.ExtraLineRow;
import org.urnalake.ingest.tables.LineRef;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.tables.TallyRow;
import org.urnalake.ingest.tables.VoteRow;
import org.urnalake.ingest.tables.WithheldRow;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;

/** Writes one batch's rows as data files. Sections must come in ascending order. */
final class BatchWriter implements Closeable {
  private final Storage storage;
  private final Map<String, TableWriter> writers = new LinkedHashMap<>();
  private final List<SectionRow> sections = new ArrayList<>();
  private final List<Rejection> rejections = new ArrayList<>();
  private final Totals totals = new Totals();
  private LineColumns events = new LineColumns(new Lexicon());
  private int places;

  BatchWriter(Storage storage) {
    this.storage = storage;
  }

  Totals totals() {
    return totals;
  }

  void reject(Rejection rejection) {
    rejections.add(rejection);
  }

  /** Writes what a log adds to its section. */
  void addLog(Place place, @Nullable String uf, Arrival arrival, Counted counted) {
    Log log = arrival.log();
    long logId = arrival.logId();
    long stored = 0;
    for (Counted.Run run : counted.runs()) {
      stored += run.to() - run.from();
      if (run.fate() == Counted.Fate.EVENT) {
        addEvents(place, uf, logId, log, run);
      } else {
        addExtraLines(place, logId, log, run);
      }
    }
    add(
        ElectionTables.VOTES,
        counted.votes().stream().map(cast -> VoteRow.of(cast, uf, place, logId)).toList());
    add(ElectionTables.LOGS, List.of(arrival.row(place, uf, counted)));
    totals.add(Totals.Of.LOGS, 1);
    totals.add(Totals.Of.LOG_BYTES, arrival.size());
    totals.add(Totals.Of.LINES, log.size());
    totals.add(Totals.Of.COPIED_LINES, log.size() - stored);
    totals.add(Totals.Of.VOTES, counted.votes().size());
  }

  private void addEvents(Place place, @Nullable String uf, long logId, Log log, Counted.Run run) {
    if (!events.serves(log)) {
      events = new LineColumns(log.lexicon());
    }
    Partition partition =
        Partition.of(
            ElectionTables.EVENTS.definition(), Arrays.asList(run.election().electionDate(), uf));
    Rows rows = writer(ElectionTables.EVENTS).rows(partition);
    int count = run.to() - run.from();
    rows.numbers("round").repeat(run.election().round(), count);
    rows.numbers("municipality").repeat(place.municipality(), count);
    rows.numbers("zone").repeat(place.zone(), count);
    rows.numbers("section").repeat(place.section(), count);
    rows.numbers("log_id").repeat(logId, count);
    rows.numbers("line").count(run.from() + 1, count);
    events.append(rows, log, run.from(), run.to());
    List<WithheldRow> withheld = new ArrayList<>();
    for (int line = run.from(); line < run.to(); line++) {
      List<String> cuts = log.message(line).mask().cuts();
      if (!cuts.isEmpty()) {
        withheld.add(new WithheldRow(place, new LineRef(logId, line + 1), cuts));
      }
    }
    add(ElectionTables.WITHHELD, withheld);
    totals.add(Totals.Of.EVENTS, count);
  }

  private void addExtraLines(Place place, long logId, Log log, Counted.Run run) {
    for (int line = run.from(); line < run.to(); line++) {
      Mask mask = LogPrinter.masked(log, line);
      LineRef source = new LineRef(logId, line + 1);
      add(
          ElectionTables.EXTRA_LINES,
          List.of(new ExtraLineRow(place, source, run.fate(), mask.text())));
      if (!mask.cuts().isEmpty()) {
        add(ElectionTables.WITHHELD, List.of(new WithheldRow(place, source, mask.cuts())));
      }
    }
    totals.add(
        run.fate() == Counted.Fate.UNREADABLE
            ? Totals.Of.UNREADABLE_LINES
            : Totals.Of.OTHER_SECTION_LINES,
        run.to() - run.from());
  }

  void addTallies(List<TallyRow> tallies) {
    add(ElectionTables.TALLIES, tallies);
    totals.add(Totals.Of.TALLIES, tallies.size());
  }

  /** Ends a section, with what is now known of it in each election. */
  void endPlace(Collection<SectionRow> rows) throws IOException {
    places++;
    sections.addAll(rows);
    totals.add(Totals.Of.SECTIONS, rows.isEmpty() ? 0 : 1);
    for (TableWriter writer : writers.values()) {
      writer.flushIfFull();
    }
  }

  Batch finish() throws IOException {
    Map<String, List<DataFile>> files = new HashMap<>();
    for (Map.Entry<String, TableWriter> writer : writers.entrySet()) {
      files.put(writer.getKey(), writer.getValue().finish());
    }
    return new Batch(places, files, sections, rejections, totals);
  }

  private <R> void add(RecordTable<R> table, List<R> rows) {
    table.append(rows, writer(table)::rows);
  }

  private TableWriter writer(RecordTable<?> table) {
    return writers.computeIfAbsent(
        table.name(), unused -> new TableWriter(storage, table.definition()));
  }

  @Override
  public void close() throws IOException {
    for (TableWriter writer : writers.values()) {
      writer.close();
    }
  }
}
