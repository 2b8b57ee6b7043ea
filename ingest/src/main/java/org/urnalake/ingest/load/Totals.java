package org.urnalake.ingest.load;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Counts of what a load has done. Safe to share between threads. */
public final class Totals {
  /** What is counted. In camel case, these are the names of a version's metrics. */
  public enum Of {
    PACKAGES,
    LOGS,
    LOG_BYTES,
    LINES,
    EVENTS,
    /** Lines that their section already had. */
    COPIED_LINES,
    UNREADABLE_LINES,
    OTHER_SECTION_LINES,
    VOTES,
    TALLIES,
    SECTIONS,
    /** Files that the lake already had. */
    ALREADY_LOADED,
    /** Files of a simulation or a training. */
    REHEARSALS,
    EMPTY_PACKAGES,
    REJECTED,
    IGNORED
  }

  private final Map<Of, Long> counts = new ConcurrentHashMap<>();

  public long get(Of what) {
    return counts.getOrDefault(what, 0L);
  }

  void add(Of what, long count) {
    counts.merge(what, count, Long::sum);
  }

  void add(Totals other) {
    for (Of what : Of.values()) {
      add(what, other.get(what));
    }
  }

  Map<String, Long> metrics() {
    Map<String, Long> metrics = new HashMap<>();
    for (Of what : Of.values()) {
      if (get(what) > 0) {
        String words = "num_" + what.name().toLowerCase(Locale.ROOT);
        metrics.put(
            Pattern.compile("_(.)")
                .matcher(words)
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)),
            get(what));
      }
    }
    return metrics;
  }
}
