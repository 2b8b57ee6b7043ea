package org.urnalake.ingest.tally;

import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Moment;
import org.urnalake.ingest.election.Place;
import org.urnalake.lakehouse.rows.Describe;

/** What we read from a tally or from its printed image. */
public record Tally(
    Place place,
    Election election,
    @Describe("bu for the tally itself, image for its printed form.") Form form,
    @Describe("The TSE's code for the poll.") int pollCode,
    @Describe("False for a simulation or a training.") boolean official,
    @Describe(value = "When it was issued:", prefix = true) Moment issued,
    @Describe("The polling place's number.") @Nullable Integer pollingPlace,
    @Describe("Voters who voted; null for an image.") @Nullable Integer turnout,
    @Describe("Voters on the roll; null for an image.") @Nullable Integer registered,
    @Describe("Whether the votes were counted on paper.") boolean paperCount,
    @Describe("The municipality's name, from an image.") @Nullable String municipalityName) {
  /** The two files that the TSE publishes for a tally. */
  public enum Form {
    BU,
    IMAGE
  }
}
