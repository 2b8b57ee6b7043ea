package org.urnalake.ingest.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.urnalake.ingest.log.Log;

/**
 * The distinct lines of one section's logs. A line's id is its place among all the lines of those
 * logs, in their order. A line that counts for the section and the same line counted for none are
 * two lines, so that no order of arrival can hide the first behind the second.
 */
final class LineIndex {
  private static final int MOST_SPREAD = 1 << 22;

  private final List<Log> logs = new ArrayList<>();

  /** A chained hash table of ids plus one: the head of each chain, and what follows each line. */
  private final int[] heads;

  private final int[] links;

  /** Each distinct line's hash, with the sign bit for one that counts for no section. */
  private final int[] keys;

  /** The id of each log's first line, and of the line that would come next. */
  private int[] starts = {0};

  /** An index for logs that have so many lines in all. */
  LineIndex(int lines) {
    // A chain that is not empty costs a mispredicted branch, so most must be.
    heads = new int[4 * Integer.highestOneBit(Math.min(lines + 1, MOST_SPREAD))];
    links = new int[lines];
    keys = new int[lines];
  }

  /** Admits the next log, and returns its ordinal. */
  int open(Log log) {
    int ordinal = logs.size();
    logs.add(log);
    starts = Arrays.copyOf(starts, ordinal + 2);
    starts[ordinal + 1] = starts[ordinal] + log.size();
    return ordinal;
  }

  int id(int ordinal, int line) {
    return starts[ordinal] + line;
  }

  int ordinal(int id) {
    int found = Arrays.binarySearch(starts, id);
    int ordinal = found < 0 ? -found - 2 : found;
    while (starts[ordinal + 1] == id) {
      ordinal++;
    }
    return ordinal;
  }

  int line(int id) {
    return id - starts[ordinal(id)];
  }

  /** Gives some lines of the last log the id of the first line that equals each: maybe its own. */
  void findFirsts(int from, int to, boolean own, int[] firsts) {
    Log log = logs.get(logs.size() - 1);
    int start = starts[logs.size() - 1];
    int foreign = own ? 0 : Integer.MIN_VALUE;
    for (int line = from; line < to; line++) {
      int key = log.hash(line) >>> 1 | foreign;
      int chain = key & (heads.length - 1);
      int entry = heads[chain];
      while (entry != 0 && !(keys[entry - 1] == key && isAt(entry - 1, log, line))) {
        entry = links[entry - 1];
      }
      if (entry == 0) {
        keys[start + line] = key;
        links[start + line] = heads[chain];
        heads[chain] = start + line + 1;
      }
      firsts[line] = entry == 0 ? start + line : entry - 1;
    }
  }

  private boolean isAt(int id, Log log, int line) {
    int ordinal = ordinal(id);
    return log.sameLine(line, logs.get(ordinal), id - starts[ordinal]);
  }
}
