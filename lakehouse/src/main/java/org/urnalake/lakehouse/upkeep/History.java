package org.urnalake.lakehouse.upkeep;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.delta.Commit;
import org.urnalake.lakehouse.delta.CommitInfo;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Pin;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.rows.Describe;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.storage.Json;

/** The audit trail, newest first. */
public final class History {
  public static final RecordTable<Version> VERSIONS =
      RecordTable.of(Version.class, "history", "One row for each version of the lake.");
  public static final RecordTable<TableCommit> COMMITS =
      RecordTable.of(TableCommit.class, "table_history", "One row for each commit of each table.");

  /** What a version or a commit added and removed. */
  public record Counts(
      @Describe("Rows in the files added.") long rowsAdded,
      @Describe("Rows in the files removed.") long rowsRemoved,
      @Describe("Data files added.") long filesAdded,
      @Describe("Data files removed.") long filesRemoved,
      @Describe("Bytes in the files added.") long bytesAdded,
      @Describe("Bytes in the files removed.") long bytesRemoved) {
    static Counts of(Map<String, ?> metrics) {
      ToLongFunction<String> count =
          name -> Long.parseLong(Objects.toString(metrics.get(name), "0"));
      return new Counts(
          count.applyAsLong("numOutputRows"),
          count.applyAsLong("numRemovedRows"),
          count.applyAsLong("numAddedFiles"),
          count.applyAsLong("numRemovedFiles"),
          count.applyAsLong("numAddedBytes"),
          count.applyAsLong("numRemovedBytes"));
    }
  }

  /** One version of the lake. */
  public record Version(
      @Describe("The lake version.") long version,
      @Describe("When it was made.") Instant time,
      @Describe("What made it.") String operation,
      @Describe("The account that ran it.") String user,
      @Describe("The files or folders that were loaded.") @Nullable String sources,
      Counts counts,
      @Describe("False once vacuum has deleted any of its files.") boolean readable,
      @Describe("The names pinned to it.") @Nullable String pins,
      @Describe("What the operation was asked, as JSON.") String parameters,
      @Describe("What it did, as JSON.") String metrics,
      @Describe("The hash that vouches for it and all before it.") String fingerprint) {}

  /** One commit of a table. Of another program's, only the table and version are given. */
  public record TableCommit(
      @Describe("The table.") String tableName,
      @Describe("The table's own Delta version.") long version,
      @Describe("When it was committed.") @Nullable Instant time,
      @Describe("Delta's name for the operation.") String operation,
      @Describe("The account that ran it.") @Nullable String user,
      @Describe("The lake version that it was made for.") @Nullable Long lakeVersion,
      @Describe("The files or folders that were loaded.") @Nullable String sources,
      @Nullable Counts counts,
      @Describe("What it did, as JSON.") @Nullable String metrics) {}

  private History() {}

  /** The versions up to a snapshot's. */
  public static List<Version> versions(Snapshot upTo) throws IOException {
    List<JournalEntry> entries = upTo.lake().journal().entries();
    BitSet vacuumed = entries.get(entries.size() - 1).vacuumedVersions();
    Map<Long, String> pins =
        upTo.lake().pins().list().stream()
            .collect(toMap(Pin::version, Pin::name, (one, other) -> one + ", " + other));
    return entries.stream()
        .filter(entry -> entry.version() <= upTo.version())
        .sorted(comparingLong(JournalEntry::version).reversed())
        .map(
            entry ->
                new Version(
                    entry.version(),
                    entry.time(),
                    entry.operation(),
                    entry.user(),
                    entry.parameters().get("sources"),
                    Counts.of(entry.metrics()),
                    !vacuumed.get((int) entry.version()),
                    pins.get(entry.version()),
                    Json.text(entry.parameters()),
                    Json.text(entry.metrics()),
                    entry.fingerprint()))
        .toList();
  }

  /** A table's commits up to a snapshot's. */
  public static List<TableCommit> commits(Snapshot upTo, String table) throws IOException {
    DeltaLog log = new DeltaLog(upTo.storage(), upTo.table(table).name());
    List<TableCommit> commits = new ArrayList<>();
    for (long version = upTo.state(table).version(); version >= 0; version--) {
      Commit commit = log.readUndamaged(version);
      if (commit.origin() == Commit.Origin.FOREIGN) {
        commits.add(
            new TableCommit(table, version, null, "ANOTHER PROGRAM", null, null, null, null, null));
        continue;
      }
      CommitInfo info = commit.info();
      commits.add(
          new TableCommit(
              table,
              version,
              Instant.ofEpochMilli(info.timestamp()),
              info.operation(),
              info.userName(),
              info.urnalake().lakeVersion(),
              info.operationParameters().get("sources"),
              Counts.of(info.operationMetrics()),
              Json.text(info.operationMetrics())));
    }
    return commits;
  }
}
