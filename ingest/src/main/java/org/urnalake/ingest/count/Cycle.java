package org.urnalake.ingest.count;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.Message;

/** One voter's steps so far. */
final class Cycle {
  /** Anything longer is a clock that jumped. */
  private static final int LONGEST_SECONDS = 6 * 3600;

  private static final long UNKNOWN = Long.MIN_VALUE;

  /** A step's time, and how often the clock had been seen going back by then. */
  private record Step(long time, int resets) {}

  private static final Step NONE = new Step(UNKNOWN, 0);

  private final List<String> offices = new ArrayList<>();
  private final List<@Nullable Integer> officeSeconds = new ArrayList<>();
  private Step typed = NONE;
  private Step enabled = NONE;
  private Step lastChoice = NONE;
  private long latest = UNKNOWN;
  private int resets;
  private int fingerAttempts;
  private int wrongKeys;
  private int corrections;
  private boolean fingerMatched;
  private boolean partial;
  private boolean touched;

  /** Takes in a line of the voting application that does not end the cycle. */
  void observe(Log log, int line, Message message) {
    touched = true;
    switch (message.kind()) {
      case VOTER_NUMBER_TYPED -> typed = step(log, line);
      case FINGER_REQUESTED -> fingerAttempts++;
      case FINGER_MATCHED -> fingerMatched = true;
      case VOTER_ENABLED -> {
        enabled = step(log, line);
        lastChoice = enabled;
      }
      case CHOICE_CONFIRMED -> {
        Step choice = step(log, line);
        offices.add(message.argument());
        officeSeconds.add(between(lastChoice, choice));
        lastChoice = choice;
      }
      case WRONG_KEY -> wrongKeys++;
      case CHOICE_CORRECTED -> corrections++;
      case SUSPENDED_AFTER_PARTIAL_VOTE -> partial = true;
      default -> {}
    }
  }

  boolean isUntouched() {
    return !touched;
  }

  int choices() {
    return offices.size();
  }

  /** The vote that a computed line makes of this cycle. */
  Vote vote(Log log, int line) {
    touched = true;
    Step computed = step(log, line);
    boolean timed = computed.time != UNKNOWN;
    return new Vote(
        timed ? LocalDate.ofEpochDay(log.days()[line]) : null,
        timed ? log.seconds()[line] : null,
        between(typed, enabled),
        between(enabled, computed),
        between(typed, computed),
        fingerMatched
            ? Vote.Identification.BIOMETRIC
            : fingerAttempts > 0 ? Vote.Identification.MANUAL : Vote.Identification.NO_BIOMETRICS,
        fingerAttempts,
        wrongKeys,
        corrections,
        offices,
        officeSeconds,
        partial);
  }

  private Step step(Log log, int line) {
    int day = log.days()[line];
    if (day == Log.NO_DAY) {
      return NONE;
    }
    long time = day * 86_400L + log.seconds()[line];
    if (time < latest && latest - time <= LONGEST_SECONDS) {
      resets++;
    }
    latest = time;
    return new Step(time, resets);
  }

  private static @Nullable Integer between(Step from, Step to) {
    long seconds = to.time - from.time;
    boolean known = from.time != UNKNOWN && to.time != UNKNOWN && from.resets == to.resets;
    return known && seconds >= 0 && seconds <= LONGEST_SECONDS ? (int) seconds : null;
  }
}
