package org.urnalake.ingest.count;

import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Place;

/**
 * Neighbouring lines of a log over which what the machine has said of itself does not change.
 *
 * @param place the section that the lines belong to; null if neither log nor package names one
 * @param official false in a simulation or a training
 * @param reserve whether the machine had declared no section of its own yet, only {@code 0000}
 */
public record Stretch(
    int from,
    int to,
    @Nullable Place place,
    int round,
    boolean official,
    boolean reserve,
    Machine machine) {
  Stretch inRunoff() {
    return new Stretch(from, to, place, 2, official, reserve, machine);
  }

  Stretch at(@Nullable Place section) {
    return new Stretch(from, to, section, round, official, reserve, machine);
  }

  /** A ballot box, as far as it has declared itself. */
  public record Machine(
      String device,
      @Nullable String loadCode,
      @Nullable String model,
      @Nullable Integer pollingPlace) {
    /** Older models all write one device number, so the code of the load tells them apart. */
    String identity() {
      return loadCode != null ? loadCode : device;
    }
  }
}
