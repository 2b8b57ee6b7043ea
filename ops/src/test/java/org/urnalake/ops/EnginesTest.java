package org.urnalake.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.upkeep.History;
import org.urnalake.ops.testing.SeasonedLake;

/**
 * Runs under {@code -Pengines}, with {@code -Durnalake.python} naming a Python that has deltalake.
 */
@EnabledIfSystemProperty(named = "urnalake.engines", matches = ".+")
class EnginesTest {
  @TempDir static Path folder;
  private static Path lake;

  @BeforeAll
  static void makeLake() throws IOException {
    lake = SeasonedLake.make(folder);
  }

  @Test
  void sparkReadsOurRowsAndHistory() throws Exception {
    Path built = Path.of(System.getProperty("urnalake.engines"));
    String classes =
        built.resolve("classes")
            + File.pathSeparator
            + Files.readString(built.resolve("classpath"));
    compareWith(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
        "--add-opens=java.base/sun.util.calendar=ALL-UNNAMED",
        "-cp",
        classes,
        "org.urnalake.engines.SparkReader");
  }

  @Test
  void deltaRsReadsOurRowsAndHistoryAndCanRebuildTheLogs() throws Exception {
    compareWith(
        System.getProperty("urnalake.python", "python3"),
        Path.of("src/test/python/read_lake.py").toAbsolutePath().toString());
  }

  private static void compareWith(String... reader) throws Exception {
    Path out = Files.createTempFile(folder, "rows", ".txt");
    List<String> command = new ArrayList<>(List.of(reader));
    command.addAll(List.of(lake.toString(), out.toString()));
    List<String> expected = new ArrayList<>();
    for (Map.Entry<String, List<String>> table : SeasonedLake.COLUMNS.entrySet()) {
      String name = table.getKey();
      command.add(name + ":" + String.join(",", table.getValue()));
      SeasonedLake.rows(lake, name).forEach(row -> expected.add(name + " " + row));
      History.commits(Lake.at(lake).latest(), name)
          .forEach(
              commit ->
                  expected.add(
                      name
                          + "-history "
                          + commit.version()
                          + "|"
                          + commit.operation()
                          + "|"
                          + commit.counts().filesAdded()));
    }
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    Process process = builder.start();
    String log = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(log.substring(Math.max(0, log.length() - 4000))).isZero();
    assertThat(Files.readAllLines(out).stream().sorted())
        .isEqualTo(expected.stream().sorted().toList());
    assertThat(String.join("\n", expected))
        .contains("|OPTIMIZE|", "|RESTORE|", "|VACUUM START|", "|VACUUM END|");
  }
}
