package org.urnalake.ingest.election;

import java.time.LocalDate;
import java.time.Month;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A regular election's two rounds. The second's poll code follows the first's. */
public record ElectionYear(Election first, Election second, int firstPollCode) {
  private static final List<ElectionYear> KNOWN =
      List.of(of(2022, 2, 30, 406), of(2024, 6, 27, 452), of(2026, 4, 25, 3220));

  private static ElectionYear of(int year, int firstDay, int secondDay, int firstPollCode) {
    return new ElectionYear(
        new Election(LocalDate.of(year, Month.OCTOBER, firstDay), 1),
        new Election(LocalDate.of(year, Month.OCTOBER, secondDay), 2),
        firstPollCode);
  }

  public static Optional<ElectionYear> of(int year) {
    return KNOWN.stream().filter(known -> known.year() == year).findFirst();
  }

  /** The round that has a poll code, if the code is a regular election's. */
  public static Optional<Election> ofPoll(@Nullable Integer code) {
    for (ElectionYear year : KNOWN) {
      if (code != null && (code == year.firstPollCode || code == year.firstPollCode + 1)) {
        return Optional.of(year.round(code - year.firstPollCode + 1));
      }
    }
    return Optional.empty();
  }

  public int year() {
    return first.electionDate().getYear();
  }

  public Election round(int round) {
    return round == 1 ? first : second;
  }

  public int pollCode(int round) {
    return firstPollCode + round - 1;
  }
}
