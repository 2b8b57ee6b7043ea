package org.urnalake.lakehouse.lake;

import java.time.Instant;
import java.util.BitSet;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Sha256;

/**
 * One version of the lake.
 *
 * @param timestamp milliseconds since 1970, always later than the version before
 * @param vacuumed the versions that have lost data files so far, as ranges such as {@code 1-4,7-7}
 * @param previous the fingerprint of the version before; empty for the first
 */
public record JournalEntry(
    int formatVersion,
    long version,
    long timestamp,
    String operation,
    String operationId,
    String user,
    SortedMap<String, String> parameters,
    SortedMap<String, Long> metrics,
    SortedMap<String, TableState> tables,
    String vacuumed,
    String previous) {
  /** The format that this release writes, and the newest that it reads. */
  public static final int FORMAT_VERSION = 1;

  /** What comes before a lake's first version. */
  static final JournalEntry NONE =
      new JournalEntry(
          FORMAT_VERSION,
          -1,
          0,
          "",
          "",
          "",
          new TreeMap<>(),
          new TreeMap<>(),
          new TreeMap<>(),
          "",
          "");

  public Instant time() {
    return Instant.ofEpochMilli(timestamp);
  }

  /** The hash that vouches for this version, every earlier one, and all of their files. */
  public String fingerprint() {
    return version < 0
        ? ""
        : Sha256.of(
            String.join(
                "\n",
                previous,
                Integer.toString(formatVersion),
                Long.toString(version),
                Long.toString(timestamp),
                operation,
                operationId,
                user,
                Json.text(parameters),
                Json.text(metrics),
                Json.text(tables),
                vacuumed));
  }

  public BitSet vacuumedVersions() {
    BitSet versions = new BitSet();
    Pattern.compile("(\\d+)-(\\d+)")
        .matcher(vacuumed)
        .results()
        .forEach(
            range ->
                versions.set(
                    Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)) + 1));
    return versions;
  }

  public static String ranges(BitSet versions) {
    StringJoiner ranges = new StringJoiner(",");
    for (int from = versions.nextSetBit(0); from >= 0; ) {
      int end = versions.nextClearBit(from);
      ranges.add(from + "-" + (end - 1));
      from = versions.nextSetBit(end);
    }
    return ranges.toString();
  }

  TableState state(String table) {
    return tables.getOrDefault(table, TableState.NONE);
  }
}
