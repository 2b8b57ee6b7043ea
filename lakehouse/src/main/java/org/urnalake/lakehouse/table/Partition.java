package org.urnalake.lakehouse.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of a table's partition columns, in the table's order and in Delta's spelling. */
public record Partition(Map<String, @Nullable String> values) {
  public static final Partition NONE = new Partition(Map.of());

  /** How a folder's name spells null. */
  public static final String NULL_FOLDER = "__HIVE_DEFAULT_PARTITION__";

  public Partition {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  /** The partition of a table that has these values, one for each partition column. */
  public static Partition of(TableDefinition table, List<? extends @Nullable Object> values) {
    Map<String, @Nullable String> named = new LinkedHashMap<>();
    for (String column : table.partitionedBy()) {
      String text = Objects.toString(values.get(named.size()), "");
      named.put(column, text.isEmpty() ? null : text);
    }
    return new Partition(named);
  }

  public @Nullable String value(String column) {
    return values.get(column);
  }

  /** The folder of this partition's files, ending in a slash unless the table has no partitions. */
  public String folder() {
    StringBuilder folder = new StringBuilder();
    values.forEach(
        (column, value) ->
            folder
                .append(escape(column))
                .append('=')
                .append(value == null ? NULL_FOLDER : escape(value))
                .append('/'));
    return folder.toString();
  }

  /** DuckDB reads a folder's plain {@code null} as no value, so that word is escaped too. */
  private static String escape(String text) {
    String escaped = URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
    return text.equalsIgnoreCase("null")
        ? "%"
            + HexFormat.of().withUpperCase().toHexDigits((byte) text.charAt(0))
            + text.substring(1)
        : escaped;
  }

  @Override
  public String toString() {
    return values.entrySet().stream().map(Object::toString).collect(joining(", "));
  }
}
