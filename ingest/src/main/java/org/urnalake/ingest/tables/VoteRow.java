package org.urnalake.ingest.tables;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Counted;
import org.urnalake.ingest.count.Vote;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.States;
import org.urnalake.lakehouse.rows.Describe;

/** A row of the votes table. */
public record VoteRow(
    Election election,
    @Describe("The state; ZZ is abroad.") @Nullable String uf,
    Place place,
    Vote vote,
    @Describe("Hours by which the local clock is ahead of Brasília's; 0 abroad.")
        @Nullable Integer brasiliaOffset,
    @Describe(
            "Whether it was computed at or after 17:00 in Brasília, or 17:00 local abroad. Null if"
                + " the clock cannot tell.")
        @Nullable Boolean late,
    @Describe("The machine's model.") @Nullable String model,
    @Describe("Its computed line.") LineRef source) {
  private static final int CLOSING_HOUR = 17;

  public static VoteRow of(Counted.Cast cast, @Nullable String uf, Place place, long logId) {
    Integer offset = uf == null ? null : States.hoursFromBrasilia(uf, place.municipality());
    return new VoteRow(
        cast.election(),
        uf,
        place,
        cast.vote(),
        offset,
        offset == null ? null : isLate(cast, offset),
        cast.model(),
        new LineRef(logId, cast.line() + 1));
  }

  /** A queue can last past midnight, but any other date is a wrong clock. */
  private static @Nullable Boolean isLate(Counted.Cast cast, int offset) {
    LocalDate date = cast.vote().localDate();
    Integer second = cast.vote().secondOfDay();
    if (date == null || second == null) {
      return null;
    }
    long days = date.toEpochDay() - cast.election().day();
    return (days == 0 || days == 1)
        ? days * 86_400 + second >= (CLOSING_HOUR + offset) * 3600L
        : null;
  }
}
