package org.urnalake.lakehouse.lake;

import java.time.Instant;
import org.urnalake.lakehouse.rows.Describe;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.storage.Json;

/** A journal entry as other engines see it. */
record JournalRow(
    @Describe("The lake version.") long version,
    @Describe("When the version was made.") Instant time,
    @Describe("What made it.") String operation,
    @Describe("The id that the operation's commits carry in every table.") String operationId,
    @Describe("The account that ran it.") String user,
    @Describe("What it was asked, as JSON.") String parameters,
    @Describe("What it did, as JSON.") String metrics,
    @Describe("Each table's Delta version and the seal of that commit, as JSON.") String tables,
    @Describe("Ranges of versions that have lost files to vacuum.") String vacuumed,
    @Describe("The version of the lake's format.") int formatVersion,
    @Describe("The fingerprint: a hash chained over this row and all before it.") String hash) {
  static final RecordTable<JournalRow> TABLE =
      RecordTable.of(JournalRow.class, Journal.NAME, "One row for each version of the lake.");

  static JournalRow of(JournalEntry entry) {
    return new JournalRow(
        entry.version(),
        entry.time(),
        entry.operation(),
        entry.operationId(),
        entry.user(),
        Json.text(entry.parameters()),
        Json.text(entry.metrics()),
        Json.text(entry.tables()),
        entry.vacuumed(),
        entry.formatVersion(),
        entry.fingerprint());
  }
}
