package org.urnalake.ingest.tables;

import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Vote;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.lakehouse.rows.Describe;

/** A row of the votes table, as {@link VoteColumns} writes it. */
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
    @Describe("Its computed line.") LineRef source) {}
