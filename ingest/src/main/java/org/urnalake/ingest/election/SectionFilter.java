package org.urnalake.ingest.election;

import org.jspecify.annotations.Nullable;

/** Chooses sections. What is null is not filtered. */
public record SectionFilter(
    @Nullable Integer year,
    @Nullable Integer round,
    @Nullable String uf,
    @Nullable Integer municipality,
    @Nullable Integer zone,
    @Nullable Integer section) {
  public static final SectionFilter ALL = new SectionFilter(null, null, null, null, null, null);

  public boolean admits(Election election, @Nullable String state, Place place) {
    return agrees(year, election.electionDate().getYear())
        && agrees(round, election.round())
        && agrees(uf, state)
        && agrees(municipality, place.municipality())
        && agrees(zone, place.zone())
        && agrees(section, place.section());
  }

  private static boolean agrees(@Nullable Object wanted, @Nullable Object actual) {
    return wanted == null || wanted.equals(actual);
  }
}
