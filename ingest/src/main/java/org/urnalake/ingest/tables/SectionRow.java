package org.urnalake.ingest.tables;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.LogFacts;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.lakehouse.rows.Describe;

/** A row of {@code sections}: what the logs say, what the tally says, and how the two compare. */
public record SectionRow(
    Election election,
    @Describe("The state; null until some file of the municipality names it.") @Nullable String uf,
    Place place,
    @Describe("From the printed tally of any section of the municipality.")
        @Nullable String municipalityName,
    @Describe("The polling place's number.") @Nullable Integer pollingPlace,
    @Describe("Votes in the logs; null if that number cannot be known.") @Nullable Integer votes,
    @Nullable TallyFacts tally,
    @Describe("match, short, over, no_tally, no_log or paper_count.") Status status,
    @Describe("The likely reason for any status but match.") @Nullable String reason,
    @Nullable LogFacts logs) {
  /** How the logs' votes compare with the tally's turnout. */
  public enum Status {
    MATCH,
    SHORT,
    OVER,
    NO_TALLY,
    NO_LOG,
    PAPER_COUNT
  }

  /** From the section's latest tally. */
  public record TallyFacts(
      @Describe("Voters who voted, by the latest tally.") int turnout,
      @Describe("Voters on the roll, by that tally.") int registered,
      @Describe("Whether that tally was counted on paper.") boolean paperTally) {}

  /** A row with the status and reason that follow from its facts. */
  public static SectionRow of(
      Election election,
      @Nullable String uf,
      Place place,
      @Nullable String municipalityName,
      @Nullable Integer pollingPlace,
      int votes,
      @Nullable TallyFacts tally,
      @Nullable LogFacts logs) {
    Status status = status(votes, tally, logs);
    boolean unknown = logs == null || (status == Status.PAPER_COUNT && votes == 0);
    String reason =
        switch (status) {
          case MATCH -> null;
          case SHORT -> requireNonNull(logs).clue().explanation();
          case OVER ->
              "the logs hold more votes than this tally; it may have been issued before the last of"
                  + " them, or replaced by one that is not loaded";
          case NO_TALLY -> "no tally has been loaded";
          case NO_LOG -> "no log has been loaded";
          case PAPER_COUNT -> "the votes were counted on paper, so no log lists them all";
        };
    return new SectionRow(
        election,
        uf,
        place,
        municipalityName,
        pollingPlace,
        unknown ? null : votes,
        tally,
        status,
        reason,
        logs);
  }

  private static Status status(int votes, @Nullable TallyFacts tally, @Nullable LogFacts logs) {
    if (tally != null ? tally.paperTally : logs != null && logs.paperLog()) {
      return Status.PAPER_COUNT;
    } else if (logs == null) {
      return Status.NO_LOG;
    } else if (tally == null) {
      return Status.NO_TALLY;
    }
    return votes == tally.turnout
        ? Status.MATCH
        : votes < tally.turnout ? Status.SHORT : Status.OVER;
  }

  /** This row, with whichever side a newer one knows replaced. */
  public SectionRow updatedBy(SectionRow newer) {
    SectionRow byLogs = newer.logs != null || logs == null ? newer : this;
    SectionRow byTally = newer.tally != null ? newer : this;
    return of(
        byLogs.election,
        firstKnown(byLogs.uf, firstKnown(uf, newer.uf)),
        place,
        firstKnown(newer.municipalityName, municipalityName),
        firstKnown(
            byTally.tally == null ? null : byTally.pollingPlace,
            firstKnown(newer.pollingPlace, pollingPlace)),
        requireNonNullElse(byLogs.votes, 0),
        byTally.tally,
        byLogs.logs);
  }

  /** This row, with what other sections say of its municipality where it says nothing. */
  public SectionRow inMunicipality(@Nullable String state, @Nullable String name) {
    return new SectionRow(
        election,
        firstKnown(uf, state),
        place,
        firstKnown(municipalityName, name),
        pollingPlace,
        votes,
        tally,
        status,
        reason,
        logs);
  }

  private static <T> @Nullable T firstKnown(@Nullable T one, @Nullable T other) {
    return one != null ? one : other;
  }
}
