package org.urnalake.ingest.load;

import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Counted;
import org.urnalake.ingest.count.Ledger;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.ingest.tables.Provenance;

/**
 * A log on its way into the tables, with what its package's name said.
 *
 * @param uf the state that the package's surroundings name
 */
record Arrival(
    Log log,
    String sha256,
    long size,
    Provenance provenance,
    String path,
    @Nullable Integer pollCode,
    boolean paper,
    @Nullable String uf) {
  static Arrival again(LogRow row, Log log) {
    LogRow.Stored stored = row.log();
    return new Arrival(
        log,
        stored.sha256(),
        stored.size(),
        row.provenance(),
        row.path(),
        stored.pollCode(),
        stored.paperCount(),
        stored.uf());
  }

  long logId() {
    return LogRow.idOf(sha256);
  }

  Counted countIn(Ledger ledger) {
    return ledger.add(logId(), log, pollCode, paper);
  }

  LogRow row(Place place, @Nullable String state, Counted counted) {
    LogRow.Stored stored =
        new LogRow.Stored(
            logId(),
            counted.ordinal(),
            counted.last(),
            counted.first(),
            state,
            pollCode,
            paper,
            sha256,
            size,
            log.size(),
            Ledger.RULES_VERSION,
            counted.copies());
    return new LogRow(place, stored, provenance, path, LogRow.Status.LOADED, null);
  }
}
