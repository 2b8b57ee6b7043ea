package org.urnalake.ingest.tables;

import static java.util.Comparator.comparing;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.tally.Tally;
import org.urnalake.lakehouse.rows.Describe;

/** A row of {@code tallies}. */
public record TallyRow(
    Tally tally,
    @Describe("The state, if the name of the file or its zip gave one.") @Nullable String uf,
    @Describe("The file that was read: a state zip, or the tally itself.") String source,
    @Describe("The tally's file name.") String name,
    @Describe("Its SHA-256.") String sha256) {
  /** The one issued last is the greatest, whatever the order of arrival. */
  public static final Comparator<TallyRow> BY_ISSUE =
      comparing((TallyRow row) -> row.tally.issued()).thenComparing(TallyRow::sha256);
}
