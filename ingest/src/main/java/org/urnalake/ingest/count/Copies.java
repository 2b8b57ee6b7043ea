package org.urnalake.ingest.count;

import java.util.ArrayList;
import java.util.List;
import org.urnalake.lakehouse.rows.Describe;

/** The runs of a log's lines that are stored under another log, as four parallel lists. */
public record Copies(
    @Describe("the first line of each.") List<Integer> line,
    @Describe("the number of lines in each.") List<Integer> count,
    @Describe("the ordinal of the section's log that stores each.") List<Integer> ordinal,
    @Describe("where each starts in that log.") List<Integer> from) {
  /** From the id of each line's first occurrence. */
  static Copies of(LineIndex index, int ownOrdinal, int[] firsts) {
    Copies copies =
        new Copies(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int line = 0; line < firsts.length; ) {
      int start = line++;
      if (firsts[start] != index.id(ownOrdinal, start)) {
        int source = index.ordinal(firsts[start]);
        int sourceEnd = index.id(source + 1, 0);
        while (line < firsts.length
            && firsts[line] == firsts[line - 1] + 1
            && firsts[line] < sourceEnd) {
          line++;
        }
        copies.line.add(start + 1);
        copies.count.add(line - start);
        copies.ordinal.add(source);
        copies.from.add(index.line(firsts[start]) + 1);
      }
    }
    return copies;
  }
}
