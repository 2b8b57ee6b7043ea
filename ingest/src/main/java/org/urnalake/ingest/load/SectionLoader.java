package org.urnalake.ingest.load;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Counted;
import org.urnalake.ingest.count.Ledger;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.source.Input;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.source.Unpacker;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.tables.StoredLogs;
import org.urnalake.ingest.tables.TallyRow;
import org.urnalake.ingest.tally.Tally;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.LakeException;

/**
 * Turns sections into data files. It needs only a read-only version of the lake, and commits
 * nothing. One serves one thread, batch after batch, and keeps its buffers between them.
 */
final class SectionLoader {
  private final Snapshot snapshot;
  private final StoredLogs stored;
  private final BatchWriter out;
  private final Unpacker unpacker = new Unpacker();
  private final Map<Integer, @Nullable String> states = new HashMap<>();

  private SectionLoader(Snapshot snapshot) {
    this.snapshot = snapshot;
    this.stored = new StoredLogs(snapshot);
    this.out = new BatchWriter(snapshot.storage());
  }

  /** Adds what a section's input has that the lake lacks. */
  void load(Work work, KnownFiles known, Progress progress) throws IOException {
    unpacker.renew();
    Place place = work.place();
    List<LogRow> rows = work.packages().isEmpty() ? List.of() : stored.rows(place);
    NewLogs fresh = new NewLogs(rows, known, out.totals());
    for (Input input : work.packages()) {
      for (Rejection rejection : fresh.read(input, unpacker)) {
        out.reject(rejection);
        progress.rejected(rejection);
      }
      progress.advanced(input.size());
    }
    Map<LocalDate, SectionRow> sections = new TreeMap<>();
    if (!fresh.arrivals().isEmpty()) {
      if (rows.stream().anyMatch(row -> row.log().rulesVersion() != Ledger.RULES_VERSION)) {
        throw new LakeException(
            "The lake counted "
                + place
                + " under other rules than this urnalake has. Run `urnalake rebuild`, then ingest"
                + " again.");
      }
      count(place, arrivals(place, rows), fresh.arrivals(), sections);
    }
    if (!work.tallies().isEmpty()) {
      Map<String, TallyRow> tallies = new LinkedHashMap<>();
      stored.find(ElectionTables.TALLIES, place).forEach(row -> tallies.put(row.sha256(), row));
      List<TallyRow> given =
          work.tallies().stream().sorted(comparing(row -> row.uf() == null)).toList();
      List<TallyRow> added =
          given.stream().filter(row -> tallies.putIfAbsent(row.sha256(), row) == null).toList();
      out.addTallies(added);
      out.totals().add(Totals.Of.ALREADY_LOADED, work.tallies().size() - added.size());
      // A tally that the lake has can still be the first to come with its state's name.
      String uf = given.get(0).uf();
      if (!added.isEmpty()
          || (uf != null
              && tallies.values().stream().allMatch(row -> row.uf() == null)
              && stateOf(place) == null)) {
        addTallied(tallies.values(), sections);
        sections.replaceAll((day, row) -> row.inMunicipality(uf, null));
      }
    }
    out.endPlace(sections.values());
  }

  /** Derives all of a section's rows again from what the lake has of it. */
  void rebuild(Place place) throws IOException {
    unpacker.renew();
    List<LogRow> rows = stored.rows(place);
    List<Arrival> logs = arrivals(place, rows);
    for (int i = 0; i < rows.size(); i++) {
      stored.bytes(rows.get(i), logs.get(i).log());
    }
    Map<LocalDate, SectionRow> sections = new TreeMap<>();
    count(place, List.of(), logs, sections);
    addTallied(stored.find(ElectionTables.TALLIES, place), sections);
    if (sections.values().stream().anyMatch(row -> row.uf() == null)) {
      String uf = stateOf(place);
      sections.replaceAll((day, row) -> row.inMunicipality(uf, null));
    }
    out.endPlace(sections.values());
  }

  /** The state that the lake gives a section's municipality. */
  private @Nullable String stateOf(Place place) throws IOException {
    if (!states.containsKey(place.municipality())) {
      states.put(place.municipality(), SectionBook.stateOf(snapshot, place.municipality()));
    }
    return states.get(place.municipality());
  }

  private List<Arrival> arrivals(Place place, List<LogRow> rows) throws IOException {
    List<Log> logs = stored.read(place, rows, unpacker.lexicon());
    return IntStream.range(0, rows.size())
        .mapToObj(i -> Arrival.again(rows.get(i), logs.get(i)))
        .toList();
  }

  /** Counts the logs that are already in the tables without writing them, and then the new ones. */
  private void count(
      Place place, List<Arrival> old, List<Arrival> fresh, Map<LocalDate, SectionRow> sections)
      throws IOException {
    Ledger ledger =
        new Ledger(
            place,
            Stream.concat(old.stream(), fresh.stream())
                .map(arrival -> arrival.log().size())
                .reduce(0, Math::addExact));
    old.forEach(arrival -> arrival.countIn(ledger));
    List<Counted> counted = fresh.stream().map(arrival -> arrival.countIn(ledger)).toList();
    Optional<String> named =
        Stream.of(
                old.stream().map(Arrival::uf),
                Stream.of(ledger.uf()),
                fresh.stream().map(Arrival::uf))
            .flatMap(states -> states)
            .filter(Objects::nonNull)
            .findFirst();
    String uf = named.isPresent() || fresh.isEmpty() ? named.orElse(null) : stateOf(place);
    for (int i = 0; i < fresh.size(); i++) {
      out.addLog(place, uf, fresh.get(i), counted.get(i));
    }
    ledger.report(
        (election, votes, pollingPlace, facts) ->
            sections.put(
                election.electionDate(),
                SectionRow.of(election, uf, place, null, pollingPlace, votes, null, facts)));
  }

  /** Lays a section's tallies over its rows, oldest first, so that the latest counts. */
  private static void addTallied(
      Collection<TallyRow> tallies, Map<LocalDate, SectionRow> sections) {
    for (TallyRow row : tallies.stream().sorted(TallyRow.BY_ISSUE).toList()) {
      Tally tally = row.tally();
      Integer turnout = tally.turnout();
      SectionRow.TallyFacts facts =
          turnout == null
              ? null
              : new SectionRow.TallyFacts(
                  turnout, requireNonNull(tally.registered()), tally.paperCount());
      sections.merge(
          tally.election().electionDate(),
          SectionRow.of(
              tally.election(),
              row.uf(),
              tally.place(),
              tally.municipalityName(),
              tally.pollingPlace(),
              0,
              facts,
              null),
          SectionRow::updatedBy);
    }
  }

  /** Loads one section of a batch. */
  interface Step<T> {
    void take(SectionLoader loader, T section) throws IOException;
  }

  /** Cuts sections into batches and loads them on several threads, handing each to {@code done}. */
  static <T, R> List<R> inBatches(
      Snapshot snapshot, int threads, List<T> sections, Step<T> step, Workers.Job<Batch, R> done)
      throws IOException {
    Map<Thread, SectionLoader> loaders = new ConcurrentHashMap<>();
    try {
      return Workers.share(
          threads,
          sections,
          Batch.SIZE,
          batch -> {
            SectionLoader loader =
                loaders.computeIfAbsent(
                    Thread.currentThread(), unused -> new SectionLoader(snapshot));
            for (T section : batch) {
              step.take(loader, section);
            }
            return done.run(loader.out.finish());
          });
    } finally {
      for (SectionLoader loader : loaders.values()) {
        loader.out.close();
      }
    }
  }
}
