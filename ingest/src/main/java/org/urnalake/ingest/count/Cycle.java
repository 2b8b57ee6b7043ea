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
  private static final int USUAL_OFFICES = 6;

  /** Puts steps on either side of a clock's going back too far apart to have a duration. */
  private static final long RESET = 1L << 40;

  private final List<String> offices = new ArrayList<>(USUAL_OFFICES);
  private final List<@Nullable Integer> officeSeconds = new ArrayList<>(USUAL_OFFICES);

  /** The steps' times, each moved on by the resets before it. */
  private long typed = UNKNOWN;

  private long enabled = UNKNOWN;
  private long lastChoice = UNKNOWN;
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
        long choice = step(log, line);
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
    long computed = step(log, line);
    boolean timed = computed != UNKNOWN;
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

  private long step(Log log, int line) {
    int day = log.days()[line];
    if (day == Log.NO_DAY) {
      return UNKNOWN;
    }
    long time = day * 86_400L + log.seconds()[line];
    if (time < latest && latest - time <= LONGEST_SECONDS) {
      resets++;
    }
    latest = time;
    return time + resets * RESET;
  }

  private static @Nullable Integer between(long from, long to) {
    long seconds = to - from;
    boolean known = from != UNKNOWN && to != UNKNOWN;
    return known && seconds >= 0 && seconds <= LONGEST_SECONDS ? (int) seconds : null;
  }
}
