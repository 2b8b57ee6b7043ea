package org.urnalake.ingest.tables;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Counted;
import org.urnalake.ingest.count.Vote;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.States;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.TextVector;

/** Appends one section's votes to the columns of {@link VoteRow} that differ from vote to vote. */
public final class VoteColumns {
  private static final int CLOSING_HOUR = 17;

  private final int electionDay;
  private final @Nullable Integer offset;
  private final NumberVector dates;
  private final NumberVector seconds;
  private final NumberVector identificationSeconds;
  private final NumberVector boothSeconds;
  private final NumberVector totalSeconds;
  private final TextVector identifications;
  private final NumberVector fingerAttempts;
  private final NumberVector wrongKeys;
  private final NumberVector corrections;
  private final ListVector offices;
  private final ListVector officeSeconds;
  private final NumberVector partial;
  private final NumberVector offsets;
  private final NumberVector late;
  private final TextVector models;
  private final NumberVector lines;

  public VoteColumns(Rows rows, Election election, @Nullable String uf, Place place) {
    electionDay = election.day();
    offset = uf == null ? null : States.hoursFromBrasilia(uf, place.municipality());
    dates = rows.numbers("local_date");
    seconds = rows.numbers("second_of_day");
    identificationSeconds = rows.numbers("identification_seconds");
    boothSeconds = rows.numbers("booth_seconds");
    totalSeconds = rows.numbers("total_seconds");
    identifications = rows.texts("identification");
    fingerAttempts = rows.numbers("finger_attempts");
    wrongKeys = rows.numbers("wrong_keys");
    corrections = rows.numbers("corrections");
    offices = (ListVector) rows.vector("offices");
    officeSeconds = (ListVector) rows.vector("office_seconds");
    partial = rows.numbers("partial");
    offsets = rows.numbers("brasilia_offset");
    late = rows.numbers("late");
    models = rows.texts("model");
    lines = rows.numbers("line");
  }

  public void append(Counted.Cast cast) {
    Vote vote = cast.vote();
    LocalDate date = vote.localDate();
    Integer day = date == null ? null : (int) date.toEpochDay();
    dates.addOrNull(day);
    seconds.addOrNull(vote.secondOfDay());
    identificationSeconds.addOrNull(vote.identificationSeconds());
    boothSeconds.addOrNull(vote.boothSeconds());
    totalSeconds.addOrNull(vote.totalSeconds());
    identifications.add(vote.identification().label());
    fingerAttempts.add(vote.fingerAttempts());
    wrongKeys.add(vote.wrongKeys());
    corrections.add(vote.corrections());
    for (int i = 0; i < vote.offices().size(); i++) {
      ((TextVector) offices.elements()).add(vote.offices().get(i));
      ((NumberVector) officeSeconds.elements()).addOrNull(vote.officeSeconds().get(i));
    }
    offices.endList();
    officeSeconds.endList();
    partial.add(vote.partial() ? 1 : 0);
    offsets.addOrNull(offset);
    late.addOrNull(lateness(day, vote.secondOfDay()));
    models.add(cast.model());
    lines.add(cast.line() + 1L);
  }

  /** 1 or 0. A queue can last past midnight, but any other date is a wrong clock. */
  private @Nullable Integer lateness(@Nullable Integer day, @Nullable Integer second) {
    if (offset == null
        || day == null
        || second == null
        || day < electionDay
        || day > electionDay + 1) {
      return null;
    }
    return day > electionDay || second >= (CLOSING_HOUR + offset) * 3600 ? 1 : 0;
  }
}
