package org.urnalake.ops.testing;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.testing.Readings;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

/** A lake that has been through every operation and a checkpoint, and has then been moved. */
public final class SeasonedLake {
  /** For each table, columns whose sorted values another engine must read as we do. */
  public static final Map<String, List<String>> COLUMNS =
      new TreeMap<>(
          Map.of(
              "events",
              List.of("election_date", "uf", "section", "line", "mac", "message"),
              "votes",
              List.of("election_date", "uf", "log_id", "line", "booth_seconds", "identification"),
              "sections",
              List.of("election_date", "section", "municipality_name", "votes", "status"),
              "logs",
              List.of("sha256", "path", "lines"),
              "journal",
              List.of("version", "operation", "hash"),
              "towns",
              List.of("name", "code", "extra"),
              "readings",
              List.of("id", "spreading", "wide", "late", "wild", "word")));

  private SeasonedLake() {}

  public static Path make(Path folder) throws IOException {
    Path lake = folder.resolve("first home");
    for (int sections = 1; sections <= 10; sections++) {
      Run.on(
          lake,
          "ingest",
          new Simulator(6, 2026, List.of("PE"), sections, 8)
              .write(folder.resolve("zips"), 1 + sections % 2, 1)
              .get(0));
    }
    Run.on(
        lake,
        "import",
        Files.writeString(folder.resolve("a.csv"), "name;code\nSão José;01\n50% x=y/z;02\n;03\n"),
        "--table",
        "towns",
        "--partition-by",
        "name");
    Run.on(
        lake,
        "import",
        Files.writeString(folder.resolve("b.csv"), "name;code;extra\nSão José;04;7\n"),
        "--table",
        "towns");
    Run.on(lake, "optimize");
    Run.on(
        lake,
        "ingest",
        new Simulator(6, 2026, List.of("AC"), 2, 8).write(folder.resolve("zips"), 2, 1).get(0));
    Run.on(lake, "restore", 13);
    Readings.commitTo(Lake.at(lake));
    Run.on(lake, "vacuum", "--retain", 0, "--force");
    return Files.move(lake, folder.resolve("moved"));
  }

  /** Our rows of those columns, each with bars between its values, and nothing for a null. */
  public static List<String> rows(Path lake, String table) throws Exception {
    try (Session session = new Session(Lake.at(lake).latest(), Settings.DEFAULT)) {
      return session
          .rows("SELECT " + Sql.identifiers(COLUMNS.get(table)) + " FROM " + table)
          .stream()
          .map(row -> line(row.stream()))
          .sorted()
          .toList();
    }
  }

  public static String line(Stream<?> values) {
    return values.map(value -> Objects.toString(value, "")).collect(joining("|"));
  }
}
