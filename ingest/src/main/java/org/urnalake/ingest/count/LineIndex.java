package org.urnalake.ingest.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.urnalake.ingest.log.Log;

/**
 * The distinct lines of one section's logs. A line that counts for the section and the same line
 * counted for none are two lines, so that no order of arrival can hide the first behind the second.
 */
final class LineIndex {
  private final List<Log> logs = new ArrayList<>();

  /** Open addressing. A slot holds a line's number plus one, doubled, plus one if foreign. */
  private int[] slots = new int[1 << 4];

  /** Where each log starts in a numbering of all their lines. */
  private int[] starts = {0};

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
    starts = Arrays.copyOf(starts, logs.size() + 1);
    starts[logs.size()] = starts[logs.size() - 1] + log.size();
    int most = size + log.size();
    if (slots.length / 4 * 3 < most) {
      int[] old = slots;
      slots = new int[4 * Integer.highestOneBit(most)];
      for (int entry : old) {
        if (entry != 0) {
          long id = idOf(entry);
          slots[find(logs.get(ordinal(id)), line(id), entry & 1)] = entry;
        }
      }
    }
    return logs.size() - 1;
  }

  /** The id of the first line that equals this one; its own, if it is the first. */
  long first(int ordinal, int line, boolean own) {
    int foreign = own ? 0 : 1;
    int slot = find(logs.get(ordinal), line, foreign);
    if (slots[slot] != 0) {
      return idOf(slots[slot]);
    }
    slots[slot] = (starts[ordinal] + line + 1) << 1 | foreign;
    size++;
    return id(ordinal, line);
  }

  private long idOf(int entry) {
    int number = (entry >>> 1) - 1;
    int found = Arrays.binarySearch(starts, number);
    int ordinal = found < 0 ? -found - 2 : found;
    while (starts[ordinal + 1] == number) {
      ordinal++;
    }
    return id(ordinal, number - starts[ordinal]);
  }

  private int find(Log log, int line, int foreign) {
    int mask = slots.length - 1;
    int slot = log.hash(line) & mask;
    for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
      long id = idOf(entry);
      if ((entry & 1) == foreign && log.sameLine(line, logs.get(ordinal(id)), line(id))) {
        break;
      }
    }
    return slot;
  }
}
