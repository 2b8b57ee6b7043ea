package org.urnalake.lakehouse.table;

import java.util.Map;

/**
 * What is known of a run of rows without reading it. Bounds are exact, never truncated.
 *
 * @param minimums a {@code Long} for each integer column and a {@code String} for dates and text
 */
public record Statistics(
    long rows,
    Map<String, Object> minimums,
    Map<String, Object> maximums,
    Map<String, Long> nulls) {

  public Statistics {
    minimums = Map.copyOf(minimums);
    maximums = Map.copyOf(maximums);
    nulls = Map.copyOf(nulls);
  }

  /** False only if no row has an integer from {@code low} to {@code high} in the column. */
  public boolean mayHold(String column, long low, long high) {
    if (minimums.get(column) instanceof Long minimum
        && maximums.get(column) instanceof Long maximum) {
      return low <= maximum && high >= minimum;
    }
    return nulls.getOrDefault(column, -1L) != rows;
  }
}
