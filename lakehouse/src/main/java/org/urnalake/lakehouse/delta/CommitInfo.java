package org.urnalake.lakehouse.delta;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The first action of each of our commits: Delta's usual fields, which every engine shows as
 * history, and our own.
 */
public record CommitInfo(
    long timestamp,
    String userName,
    String operation,
    Map<String, String> operationParameters,
    Map<String, String> operationMetrics,
    String engineInfo,
    Stamp urnalake) {
  static final String ENGINE = "urnalake";

  /**
   * Ties a commit to the lake.
   *
   * @param previousSeal the {@link Commit#seal} of the table's commit before; empty for its first
   * @param journal the lake version's entry, in the journal's own commits
   */
  public record Stamp(
      String operationId, long lakeVersion, String previousSeal, @Nullable JsonNode journal) {}

  public static CommitInfo of(
      long timestamp,
      String user,
      String operation,
      Map<String, String> parameters,
      Map<String, Long> metrics,
      Stamp stamp) {
    Map<String, String> spelled = new TreeMap<>();
    metrics.forEach((name, value) -> spelled.put(name, value.toString()));
    return new CommitInfo(
        timestamp, user, operation, new TreeMap<>(parameters), spelled, ENGINE, stamp);
  }
}
