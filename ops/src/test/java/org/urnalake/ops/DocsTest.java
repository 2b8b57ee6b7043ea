package org.urnalake.ops;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.load.Ingest;
import org.urnalake.ingest.log.Kind;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.TableDefinition;
import org.urnalake.ops.testing.Run;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;
import org.urnalake.query.session.Views;

/** Holds the manual to the product. */
class DocsTest {
  @TempDir Path folder;

  private static String page(String name) throws IOException {
    return Files.readString(Path.of("..", "docs", name));
  }

  private Path zips() throws IOException {
    return new Simulator(1, 2026, List.of("AC"), 3, 10).write(folder, 1, 1).get(0);
  }

  @Test
  void theJavaExampleRuns() throws Exception {
    Path zips = zips();
    List<List<Object>> rows;

    Lake lake = Lake.at(folder.resolve("lake"));
    new Ingest(zips).into(lake);
    try (Session session = new Session(lake.latest(), Settings.DEFAULT)) {
      rows = session.rows("SELECT uf, sections FROM cube WHERE level = 'uf'");
    }

    assertThat(rows).containsExactly(List.of("AC", 3L));
    assertThat(Files.readString(Path.of("src/test/java/org/urnalake/ops/DocsTest.java")))
        .containsIgnoringWhitespaces(blocks("java").get(0));
  }

  @Test
  void everyRecipeRuns() throws IOException {
    Run.on(folder.resolve("lake"), "ingest", zips());
    assertThat(blocks("sql"))
        .isNotEmpty()
        .allSatisfy(
            recipe ->
                assertThat(Run.on(folder.resolve("lake"), "sql", recipe).out()).contains("─"));
  }

  @Test
  void everyColumnKindAndViewIsListed() throws IOException {
    String tables = page("tables.md");
    for (TableDefinition table : ElectionTables.ALL) {
      assertThat(tables)
          .contains(
              table.columns().stream()
                  .map(Column::name)
                  .filter(name -> !Place.COLUMNS.contains(name))
                  .collect(joining(", ", "`", "`")));
    }
    Run.on(folder.resolve("lake"), "ingest", zips());
    Stream.concat(
            Stream.of(Kind.values()).map(Kind::label),
            Views.of(Lake.at(folder.resolve("lake")).latest()).keySet().stream())
        .forEach(name -> assertThat(tables).contains("`" + name + "`"));
  }

  private static List<String> blocks(String language) throws IOException {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page("sql.md"))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
