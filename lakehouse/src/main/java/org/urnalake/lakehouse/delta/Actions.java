package org.urnalake.lakehouse.delta;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Statistics;

/** Data files as the Delta protocol spells them in {@code add} and {@code remove} actions. */
final class Actions {
  private static final String SHA256_TAG = "sha256";

  private Actions() {}

  static String add(DataFile file, long time, boolean dataChange) {
    ObjectNode add = describe(file, dataChange).put("modificationTime", time);
    Statistics statistics = file.statistics();
    Map<String, Object> stats = new LinkedHashMap<>();
    stats.put("numRecords", statistics.rows());
    stats.put("minValues", new TreeMap<>(statistics.minimums()));
    stats.put("maxValues", new TreeMap<>(statistics.maximums()));
    stats.put("nullCount", new TreeMap<>(statistics.nulls()));
    add.put("stats", Json.text(stats)).putObject("tags").put(SHA256_TAG, file.sha256());
    return Json.text(Map.of("add", add));
  }

  static String remove(DataFile file, long time, boolean dataChange) {
    ObjectNode remove =
        describe(file, dataChange).put("deletionTimestamp", time).put("extendedFileMetadata", true);
    return Json.text(Map.of("remove", remove));
  }

  private static ObjectNode describe(DataFile file, boolean dataChange) {
    ObjectNode action = Json.MAPPER.createObjectNode();
    action.put("path", encode(file.path()));
    file.partition().values().forEach(action.putObject("partitionValues")::put);
    return action.put("size", file.size()).put("dataChange", dataChange);
  }

  private static String encode(String path) {
    return URLEncoder.encode(path, UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/")
        .replace("%3D", "=");
  }

  static String path(JsonNode action) {
    return URLDecoder.decode(action.path("path").asText().replace("+", "%2B"), UTF_8);
  }

  static DataFile dataFile(JsonNode add) throws IOException {
    Map<String, @Nullable String> partition = new LinkedHashMap<>();
    add.path("partitionValues")
        .properties()
        .forEach(value -> partition.put(value.getKey(), value.getValue().textValue()));
    JsonNode stats = Json.MAPPER.readTree(add.path("stats").asText("{}"));
    Map<String, Long> nulls = new HashMap<>();
    stats.path("nullCount").properties().forEach(n -> nulls.put(n.getKey(), n.getValue().asLong()));
    return new DataFile(
        path(add),
        new Partition(partition),
        add.path("size").asLong(),
        add.path("tags").path(SHA256_TAG).asText(""),
        new Statistics(
            stats.path("numRecords").asLong(),
            bounds(stats.path("minValues")),
            bounds(stats.path("maxValues")),
            nulls));
  }

  private static Map<String, Object> bounds(JsonNode values) {
    Map<String, Object> bounds = new HashMap<>();
    for (Map.Entry<String, JsonNode> bound : values.properties()) {
      JsonNode value = bound.getValue();
      bounds.put(bound.getKey(), value.isIntegralNumber() ? value.asLong() : value.asText());
    }
    return bounds;
  }
}
