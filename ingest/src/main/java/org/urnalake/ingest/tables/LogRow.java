package org.urnalake.ingest.tables;

import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Copies;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.lakehouse.rows.Describe;

/** A row of {@code logs}: either a stored log, or a rejected input with no place. */
public record LogRow(
    @Nullable Place place,
    @Nullable Stored stored,
    Provenance provenance,
    @Describe("Where it lies in the package.") String path,
    @Describe("loaded, or rejected.") Status status,
    @Describe("Why it was rejected.") @Nullable String cause) {
  /** Whether the lake has the log. */
  public enum Status {
    LOADED,
    REJECTED
  }

  /** What it takes to give a log back, and to count it again. */
  public record Stored(
      @Describe("The first 8 bytes of the log's SHA-256.") long logId,
      @Describe("The log's position among the section's logs, from 0.") int ordinal,
      @Describe("As published:") Election election,
      @Describe(value = "The earliest that it has lines of:", prefix = true) Election first,
      @Describe("The state.") @Nullable String uf,
      @Describe("The poll code in the package's name.") @Nullable Integer pollCode,
      @Describe("Whether that name is a paper count's.") boolean paperCount,
      @Describe("The log's SHA-256.") String sha256,
      @Describe("Its size in bytes.") long size,
      @Describe("Its number of lines.") int lines,
      @Describe("The version of the counting and masking rules.") int rulesVersion,
      @Describe(value = "Runs of its lines that are stored under another log:", prefix = true)
          Copies copy) {}

  public static LogRow rejected(Rejection rejection) {
    return new LogRow(
        null,
        null,
        new Provenance(rejection.source(), rejection.name(), rejection.sha256(), null),
        rejection.path(),
        Status.REJECTED,
        rejection.cause());
  }

  public static long idOf(String sha256) {
    return HexFormat.fromHexDigitsToLong(sha256, 0, 16);
  }

  /** Only for a log that is {@link Status#LOADED}. */
  public Stored log() {
    return requireNonNull(stored);
  }
}
