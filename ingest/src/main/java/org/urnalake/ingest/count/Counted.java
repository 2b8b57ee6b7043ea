package org.urnalake.ingest.count;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;

/**
 * What one log adds to its section.
 *
 * @param ordinal its position among the section's logs
 * @param runs its lines that the section did not have
 * @param first the earliest election that it has the section's lines of
 * @param last the election that it was published for
 */
public record Counted(
    int ordinal, List<Run> runs, Copies copies, List<Cast> votes, Election first, Election last) {
  /** What new lines are. */
  public enum Fate {
    EVENT,
    UNREADABLE,
    OTHER_SECTION
  }

  /** Neighbouring new lines with one fate. */
  public record Run(int from, int to, Fate fate, Election election) {}

  /** A new vote, by its computed line. */
  public record Cast(Election election, int line, @Nullable String model, Vote vote) {}
}
