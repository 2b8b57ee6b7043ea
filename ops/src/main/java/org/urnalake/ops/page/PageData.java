package org.urnalake.ops.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.upkeep.Sizes;
import org.urnalake.query.cube.Level;
import org.urnalake.query.engine.Result;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Room;
import org.urnalake.query.session.Session;

/**
 * Writes the page's figures as JSON: an object for each data set, keyed by place. Every figure is a
 * query's. The server asks for one place, and a report for all of its places at once.
 */
final class PageData {
  /**
   * Beyond these, a report keeps each section's totals and incidents, but not each voter or line.
   */
  private static final long MOST_VOTES_LISTED = 1_500_000;

  private static final long MOST_LINES_LISTED = 300_000;

  private final Session session;
  private final Snapshot snapshot;
  private final Writer out;
  private final Map<String, String> pieces = new HashMap<>();
  private String separator = "{";

  PageData(Session session, Writer out) {
    this.session = session;
    this.snapshot = session.snapshot().orElseThrow();
    this.out = out;
    pieces.putAll(
        Map.of(
            "key", sql("key"), "section_key", sql("section-key"), "level_of_group", sql("level")));
  }

  /** What every view needs: the elections, and the municipalities' names. */
  void lake(@Nullable String uf) throws IOException, SQLException {
    pieces.put("state", Level.condition(uf == null ? Map.of() : Map.of("uf", uf)));
    pieces.put("place", requireNonNull(pieces.get("state")));
    dataSet(session, "lake", List.of(sql("lake")));
    value(
        "version",
        Map.of("number", snapshot.version(), "fingerprint", snapshot.entry().fingerprint()));
  }

  /** The versions up to a session's own, and the sizes at this one. */
  void archive(Session newest) throws IOException, SQLException {
    dataSet(newest, "archive", List.of(sql("archive")));
    value("sizes", Sizes.of(snapshot, Sizes.Level.TABLE));
    value("room", Room.of(snapshot, session));
  }

  void place(Spot spot) throws IOException, SQLException {
    pieces.putAll(
        Map.of(
            "place",
            spot.condition(0),
            "logs_of_place",
            spot.condition(2),
            "most_differences",
            "200",
            "all_lines",
            "true"));
    places(spot.depth(), spot.depth(), Math.min(spot.depth() + 1, Spot.LEVELS.size() - 1));
    if (Spot.LEVELS.get(spot.depth()) == Level.SECTION) {
      dataSets("sections", "voters", "lines", "files");
    }
  }

  /** The country down to municipalities, or one state down to sections. */
  void report(@Nullable String uf) throws IOException, SQLException {
    lake(uf);
    archive(session);
    value(
        "report",
        uf == null ? Map.of("top", 0, "bottom", 2) : Map.of("top", 1, "bottom", 4, "uf", uf));
    pieces.put("most_differences", "10000");
    if (uf == null) {
      places(0, 2, 2);
      return;
    }
    boolean voters = rowsIn("votes", uf) <= MOST_VOTES_LISTED;
    pieces.put("all_lines", Boolean.toString(rowsIn("events", uf) <= MOST_LINES_LISTED));
    pieces.put(
        "logs_of_place",
        "municipality IN (SELECT municipality FROM sections WHERE uf = " + Sql.literal(uf) + ")");
    places(1, voters ? 4 : 3, 4);
    dataSets("sections", "lines", "files");
    if (voters) {
      dataSets("voters");
    }
  }

  void end() throws IOException {
    out.write("}");
  }

  private long rowsIn(String table, String uf) throws IOException {
    return snapshot.table(table).filter(file -> uf.equals(file.partition().value("uf"))).rows();
  }

  /**
   * Charts for the levels from {@code top} to {@code bottom}, and totals down to {@code listed}.
   */
  private void places(int top, int bottom, int listed) throws IOException, SQLException {
    pieces.put(
        "levels_and_below",
        Spot.LEVELS.subList(top, listed + 1).stream()
            .map(level -> Sql.literal(level.label()))
            .collect(joining(", ")));

    String wanted =
        Spot.LEVELS.subList(top, bottom + 1).stream()
            .map(level -> Sql.literal(level.label()))
            .collect(joining(", "));
    pieces.put(
        "groups", "ROLLUP (uf, municipality, zone, section) HAVING level IN (" + wanted + ")");
    dataSets("places", "models", "statuses", "differences");
    dataSet(
        session,
        "timeline",
        Spot.LEVELS.subList(top, bottom + 1).stream()
            .map(level -> sql("timeline").replace("${level}", Sql.literal(level.label())))
            .toList());
  }

  private void dataSets(String... names) throws IOException, SQLException {
    for (String name : names) {
      dataSet(session, name, List.of(sql(name)));
    }
  }

  private void dataSet(Session source, String name, List<String> queries)
      throws IOException, SQLException {
    member(name, "{");
    String comma = "";
    for (String query : queries) {
      try (Result rows = source.run(Sql.fill(query, pieces))) {
        for (List<@Nullable Object> row; (row = rows.next()) != null; comma = ",") {
          out.write(comma + escaped(Json.text(String.valueOf(row.get(0))) + ":" + row.get(1)));
        }
      }
    }
    out.write("}");
  }

  private void value(String name, Object value) throws IOException {
    member(name, escaped(Json.text(value)));
  }

  private void member(String name, String start) throws IOException {
    out.write(separator + "\n\"" + name + "\":" + start);
    separator = ",";
  }

  /** JSON that cannot end the script element that it stands in. */
  private static String escaped(String json) {
    return json.replace("<", "\\u003c");
  }

  private static String sql(String name) {
    return Sql.resource(PageData.class, name);
  }
}
