package org.urnalake.ingest.load;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.DataFileReader;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Slice;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;

/**
 * Keeps {@code sections} right as it stands: one row for each section, each with what any section
 * knows of its municipality. Only the files that hold a changed row are written again.
 */
final class SectionBook {
  private static final RecordTable<SectionRow> TABLE = ElectionTables.SECTIONS;

  /** Small, so that updates to a compacted table do not copy all of it more than once. */
  private static final long FILE_SIZE = 256 << 10;

  private record Key(int municipality, int zone, int section, long day) {
    static Key of(SectionRow row) {
      Place place = row.place();
      return new Key(place.municipality(), place.zone(), place.section(), row.election().day());
    }
  }

  private final Storage storage;

  /** The files that the last update read, which the next one mostly reads too. */
  private Map<String, List<Rows>> recent = Map.of();

  SectionBook(Storage storage) {
    this.storage = storage;
  }

  /** The state that any section gives a municipality. */
  static @Nullable String stateOf(Snapshot snapshot, int municipality) throws IOException {
    for (DataFile file : holding(snapshot.table(TABLE.name()), Set.of(municipality))) {
      for (Rows rows :
          DataFileReader.columns(
              snapshot.storage(), TABLE.definition(), file, "municipality", "uf")) {
        for (int row = 0; row < rows.size(); row++) {
          if (rows.numbers("municipality").at(row) == municipality
              && !rows.vector("uf").isNull(row)) {
            return rows.texts("uf").at(row);
          }
        }
      }
    }
    return null;
  }

  private static List<DataFile> holding(Table table, Set<Integer> municipalities) {
    return table
        .filter(
            file ->
                municipalities.stream()
                    .anyMatch(code -> file.statistics().mayHold("municipality", code, code)))
        .files();
  }

  /** The table with these rows laid over it. */
  Table update(Table table, List<SectionRow> updates) throws IOException {
    Map<Key, SectionRow> changed = new HashMap<>();
    Map<Integer, Municipality> municipalities = new HashMap<>();
    for (SectionRow row : updates) {
      changed.put(Key.of(row), row);
      municipalities
          .computeIfAbsent(row.place().municipality(), unused -> new Municipality())
          .learn(row.uf(), row.municipalityName());
    }
    List<DataFile> candidates = holding(table, municipalities.keySet());
    Map<String, List<Rows>> read = new HashMap<>();
    for (DataFile file : candidates) {
      List<Rows> groups = recent.get(file.path());
      groups = groups != null ? groups : DataFileReader.columns(storage, TABLE.definition(), file);
      groups.forEach(rows -> learn(rows, municipalities));
      read.put(file.path(), groups);
    }
    recent = read;
    List<DataFile> removed = new ArrayList<>();
    List<DataFile> added = new ArrayList<>();
    for (DataFile file : candidates) {
      List<Rows> groups = requireNonNull(read.get(file.path()));
      List<BitSet> outdated =
          groups.stream().map(rows -> takeOutdated(rows, municipalities, changed)).toList();
      if (!outdated.stream().allMatch(BitSet::isEmpty)) {
        removed.add(file);
        added.addAll(copyWithout(groups, outdated));
      }
    }
    List<SectionRow> rows =
        changed.values().stream()
            .map(
                row -> requireNonNull(municipalities.get(row.place().municipality())).complete(row))
            .sorted(comparing(SectionRow::place).thenComparingInt(row -> row.election().day()))
            .toList();
    added.addAll(TableWriter.write(storage, TABLE, rows));
    return table.with(removed, added);
  }

  private static void learn(Rows rows, Map<Integer, Municipality> municipalities) {
    NumberVector codes = rows.numbers("municipality");
    for (int row = 0; row < rows.size(); row++) {
      Municipality municipality = municipalities.get((int) codes.at(row));
      if (municipality != null) {
        municipality.learn(
            (String) rows.vector("uf").get(row),
            (String) rows.vector("municipality_name").get(row));
      }
    }
  }

  /** Moves the rows that must change into {@code changed}, and says which they were. */
  private static BitSet takeOutdated(
      Rows rows, Map<Integer, Municipality> municipalities, Map<Key, SectionRow> changed) {
    BitSet outdated = new BitSet();
    NumberVector codes = rows.numbers("municipality");
    for (int row = 0; row < rows.size(); row++) {
      Municipality municipality = municipalities.get((int) codes.at(row));
      if (municipality == null) {
        continue;
      }
      Key key =
          new Key(
              (int) codes.at(row),
              (int) rows.numbers("zone").at(row),
              (int) rows.numbers("section").at(row),
              rows.numbers("election_date").at(row));
      if (changed.containsKey(key)
          || (municipality.uf != null && rows.vector("uf").isNull(row))
          || (municipality.name != null && rows.vector("municipality_name").isNull(row))) {
        SectionRow old =
            TABLE.records(List.of(new Slice(Partition.NONE, rows, row, row + 1))).get(0);
        changed.merge(key, old, (update, stored) -> stored.updatedBy(update));
        outdated.set(row);
      }
    }
    return outdated;
  }

  private List<DataFile> copyWithout(List<Rows> groups, List<BitSet> outdated) throws IOException {
    try (TableWriter writer = new TableWriter(storage, TABLE.definition(), FILE_SIZE)) {
      for (int group = 0; group < groups.size(); group++) {
        Rows rows = groups.get(group);
        BitSet gone = outdated.get(group);
        for (int from = gone.nextClearBit(0); from < rows.size(); ) {
          int next = gone.nextSetBit(from);
          int to = Math.min(from + 1024, next < 0 ? rows.size() : next);
          writer.rows(Partition.NONE).addRange(rows, from, to);
          writer.flushIfFull();
          from = gone.nextClearBit(to);
        }
      }
      return writer.finish();
    }
  }

  private static final class Municipality {
    @Nullable String uf;
    @Nullable String name;

    void learn(@Nullable String someUf, @Nullable String someName) {
      uf = uf != null ? uf : someUf;
      name = name != null ? name : someName;
    }

    SectionRow complete(SectionRow row) {
      return row.inMunicipality(uf, name);
    }
  }
}
