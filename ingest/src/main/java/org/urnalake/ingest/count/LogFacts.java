package org.urnalake.ingest.count;

import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Moment;
import org.urnalake.lakehouse.rows.Describe;

/** What all of a section's logs say of it in one election. */
public record LogFacts(
    @Describe("The model of the machine that took the last vote.") @Nullable String model,
    @Describe("Voters suspended with no vote confirmed.") int suspended,
    @Describe("Voters enabled, and neither computed nor suspended.") int interrupted,
    @Describe("Openings after a machine's first.") int restarts,
    @Describe("Distinct load codes, or else machine numbers.") int machines,
    @Describe(value = "The first opening:", prefix = true) @Nullable Moment opened,
    @Describe(value = "The last closing:", prefix = true) @Nullable Moment closed,
    @Describe("Whether the log is of a count on paper.") boolean paperLog,
    @Describe("Whether urnalake's simulator made the log.") boolean simulated,
    @Describe("What in the logs would explain missing votes.") Clue clue,
    @Describe("The log to look at for that clue.") @Nullable Long logId,
    @Describe("The line to look at in it.") @Nullable Integer line) {}
