package org.urnalake.ingest.election;

import java.time.LocalDate;
import org.urnalake.lakehouse.rows.Describe;

/** One round of an election. */
public record Election(
    @Describe("The day of the election's round.") LocalDate electionDate,
    @Describe("1, or 2 for a runoff.") int round) {
  public int day() {
    return (int) electionDate.toEpochDay();
  }
}
