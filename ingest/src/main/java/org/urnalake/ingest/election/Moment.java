package org.urnalake.ingest.election;

import static java.util.Comparator.comparing;

import java.time.LocalDate;
import java.time.LocalDateTime;
import org.urnalake.lakehouse.rows.Describe;

/** A reading of a machine's clock, which has no time zone. */
public record Moment(
    @Describe("the date on the machine's clock.") LocalDate date,
    @Describe("seconds since midnight on that clock.") int second)
    implements Comparable<Moment> {
  public static Moment of(LocalDateTime time) {
    return new Moment(time.toLocalDate(), time.toLocalTime().toSecondOfDay());
  }

  @Override
  public int compareTo(Moment other) {
    return comparing(Moment::date).thenComparingInt(Moment::second).compare(this, other);
  }
}
