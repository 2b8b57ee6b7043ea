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
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.LineColumns;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.LogPrinter;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.ExtraLineRow;
import org.urnalake.ingest.tables.LineRef;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.tables.TallyRow;
import org.urnalake.ingest.tables.VoteColumns;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;

/** Writes batches as data files, one after another. A batch's sections must ascend. */
final class BatchWriter implements Closeable {
  private final Storage storage;
  private final Map<String, TableWriter> writers = new LinkedHashMap<>();
  private LineColumns events = new LineColumns(new Lexicon());
  private List<SectionRow> sections = new ArrayList<>();
  private List<Rejection> rejections = new ArrayList<>();
  private Totals totals = new Totals();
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
      addWithheld(place, logId, log, run);
      if (run.fate() == Counted.Fate.EVENT) {
        addEvents(place, uf, logId, log, run);
      } else {
        addExtraLines(place, logId, log, run);
      }
    }
    List<Counted.Cast> votes = counted.votes();
    for (int from = 0, to; from < votes.size(); from = to) {
      Election election = votes.get(from).election();
      to = from + 1;
      while (to < votes.size() && votes.get(to).election().equals(election)) {
        to++;
      }
      Rows rows = rows(ElectionTables.VOTES, election, uf, place, logId, to - from);
      VoteColumns columns = new VoteColumns(rows, election, uf, place);
      votes.subList(from, to).forEach(columns::append);
    }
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
    int count = run.to() - run.from();
    Rows rows = rows(ElectionTables.EVENTS, run.election(), uf, place, logId, count);
    rows.numbers("line").count(run.from() + 1, count);
    events.append(rows, log, run.from(), run.to());
    totals.add(Totals.Of.EVENTS, count);
  }

  /** A partition's rows, with the election and the log filled in for the next {@code count}. */
  private Rows rows(
      RecordTable<?> table,
      Election election,
      @Nullable String uf,
      Place place,
      long logId,
      int count) {
    Rows rows =
        writer(table)
            .rows(Partition.of(table.definition(), Arrays.asList(election.electionDate(), uf)));
    rows.numbers("round").repeat(election.round(), count);
    addSource(rows, place, logId, count);
    return rows;
  }

  private static void addSource(Rows rows, Place place, long logId, int count) {
    rows.numbers("municipality").repeat(place.municipality(), count);
    rows.numbers("zone").repeat(place.zone(), count);
    rows.numbers("section").repeat(place.section(), count);
    rows.numbers("log_id").repeat(logId, count);
  }

  private void addWithheld(Place place, long logId, Log log, Counted.Run run) {
    Rows rows = writer(ElectionTables.WITHHELD).rows(Partition.NONE);
    NumberVector lines = rows.numbers("line");
    Vector cuts = rows.vector("cuts");
    int before = lines.size();
    for (int line = log.nextMasked(run.from(), run.to());
        line < run.to();
        line = log.nextMasked(line + 1, run.to())) {
      lines.add(line + 1L);
      cuts.addObject(log.message(line).mask().cuts());
    }
    addSource(rows, place, logId, lines.size() - before);
  }

  private void addExtraLines(Place place, long logId, Log log, Counted.Run run) {
    for (int line = run.from(); line < run.to(); line++) {
      ExtraLineRow row =
          new ExtraLineRow(
              place, new LineRef(logId, line + 1), run.fate(), LogPrinter.masked(log, line));
      add(ElectionTables.EXTRA_LINES, List.of(row));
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
    Batch batch = new Batch(places, files, sections, rejections, totals);
    places = 0;
    sections = new ArrayList<>();
    rejections = new ArrayList<>();
    totals = new Totals();
    return batch;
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
