package org.urnalake.ingest.count;

import java.util.ArrayList;
import java.util.List;
import org.urnalake.ingest.log.Log;

/**
 * The distinct lines of one section's logs. A line that counts for the section and the same line
 * counted for none are two lines, so that no order of arrival can hide the first behind the second.
 */
final class LineIndex {
  private final List<Log> logs = new ArrayList<>();

  /** Open addressing. A slot holds a line's {@link #id} plus one, doubled, plus one if foreign. */
  private long[] slots = new long[1 << 4];

  private int size;

  static long id(int ordinal, int line) {
    return (long) ordinal << 32 | line;
  }

  static int ordinal(long id) {
    return (int) (id >>> 32);
  }

  static int line(long id) {
    return (int) id;
  }

  /** Admits the next log, and returns its ordinal. */
  int open(Log log) {
    logs.add(log);
    int needed = 2 * (size + log.size());
    if (slots.length < needed) {
      long[] old = slots;
      slots = new long[2 * Integer.highestOneBit(needed)];
      for (long entry : old) {
        if (entry != 0) {
          long id = (entry >>> 1) - 1;
          slots[find(logs.get(ordinal(id)), line(id), entry & 1)] = entry;
        }
      }
    }
    return logs.size() - 1;
  }

  /** The id of the first line that equals this one; its own, if it is the first. */
  long first(int ordinal, int line, boolean own) {
    long foreign = own ? 0 : 1;
    int slot = find(logs.get(ordinal), line, foreign);
    if (slots[slot] == 0) {
      slots[slot] = (id(ordinal, line) + 1) << 1 | foreign;
      size++;
    }
    return (slots[slot] >>> 1) - 1;
  }

  private int find(Log log, int line, long foreign) {
    int mask = slots.length - 1;
    int slot = log.hash(line) & mask;
    for (long entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
      long id = (entry >>> 1) - 1;
      if ((entry & 1) == foreign && log.sameLine(line, logs.get(ordinal(id)), line(id))) {
        break;
      }
    }
    return slot;
  }
}
