package org.urnalake.ingest.count;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.Describe;

/** What one voter's cycle says. A duration that the log cannot tell is null. */
public record Vote(
    @Describe("The date of the computed line on the machine's clock.")
        @Nullable LocalDate localDate,
    @Describe("Its seconds since midnight on that clock.") @Nullable Integer secondOfDay,
    @Describe("From the last number typed to the voter's enabling.")
        @Nullable Integer identificationSeconds,
    @Describe("From the enabling to the vote's being computed.") @Nullable Integer boothSeconds,
    @Describe("From the last number typed to the vote's being computed.")
        @Nullable Integer totalSeconds,
    @Describe(
            "biometric if a finger matched, else manual if one was asked for, else no_biometrics.")
        Identification identification,
    @Describe("How often a finger was asked for.") int fingerAttempts,
    @Describe("Keys pressed out of turn.") int wrongKeys,
    @Describe("Choices corrected before confirming.") int corrections,
    @Describe("The offices confirmed, in order.") List<String> offices,
    @Describe("The seconds spent on each of those offices.") List<@Nullable Integer> officeSeconds,
    @Describe("Whether the voter was suspended after confirming only some offices.")
        boolean partial) {
  /** How a voter was identified. */
  public enum Identification {
    BIOMETRIC,
    MANUAL,
    NO_BIOMETRICS;

    private final String label = name().toLowerCase(Locale.ROOT);

    public String label() {
      return label;
    }
  }
}
