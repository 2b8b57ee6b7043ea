package org.urnalake.ops.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ingest.testing.Workbench;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.ops.testing.Run;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Views;

class CommandsTest {
  @TempDir static Path shared;
  @TempDir Path folder;
  private Path lake;

  @BeforeAll
  static void ingestBothRounds() throws IOException {
    Simulator simulator = new Simulator(4, 2022, List.of("AC", "SP"), 5, 20);
    for (int round = 1; round <= 2; round++) {
      simulator.write(shared.resolve("round" + round), round, 1);
      Run.on(shared.resolve("lake"), "ingest", shared.resolve("round" + round));
    }
  }

  @BeforeEach
  void copyLake() throws IOException {
    lake = Folders.copy(shared.resolve("lake"), folder.resolve("lake"));
  }

  @Test
  void helpListsEveryCommandAndEachHasItsOwn() throws IOException {
    String help = new String(Main.class.getResourceAsStream("help.txt").readAllBytes(), UTF_8);
    List<String> listed =
        Pattern.compile("(?m)^  (\\w+)")
            .matcher(help)
            .results()
            .map(name -> name.group(1))
            .toList();
    assertThat(listed)
        .containsExactlyInAnyOrderElementsOf(
            Cli.commandLine(Cli.COMMANDS).getSubcommands().keySet());
    assertThat(listed)
        .allSatisfy(
            command ->
                assertThat(Run.of(command, "--help").out())
                    .contains("urnalake " + command, "--lake", "--memory"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cub|2|Did you mean",
        "cube --uf XX|2|no state",
        "cube --memory lots|2|no size",
        "ingest|2|PATH",
        "ingest nowhere|1|nowhere does not exist",
        "cube --as-of 9|1|no version 9",
        "sql selec|1|syntax error",
        "vacuum --retain 1h|1|--force",
        "history nothing|1|no table nothing",
        "optimize --partition x=1|1|partitioned by x",
        "pin 12|1|cannot name a pin",
        "verify --expect abc|1|not that of any version"
      })
  void aMistakeGetsItsStatusAndNoStackTrace(String command, int status, String message) {
    Run run = Run.attempt(lake, (Object[]) command.split(" "));
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cube", "vacuum", "verify", "optimize", "rebuild"})
  void aFolderWithNoLakeIsLeftAlone(String command) {
    assertThat(Run.attempt(folder.resolve("none"), command).err()).contains("There is no lake");
    assertThat(folder.resolve("none")).doesNotExist();
  }

  @Test
  void theFourFormatsHaveTheSameRows() throws IOException {
    String query =
        "SELECT 1 AS n, 0.5::DOUBLE AS x, 'a,\"é\"' AS t, NULL AS nothing, [1, 2] AS list, DATE"
            + " '2022-10-02' AS d, TIMESTAMP '2022-09-25 02:50:00' AS ts";
    String csv =
        "n,x,t,nothing,list,d,ts\n"
            + "1,0.5,\"a,\"\"é\"\"\",,\"[1, 2]\",2022-10-02,2022-09-25 02:50:00\n";
    assertThat(Run.on(lake, "sql", query, "--format", "CSV").out()).isEqualTo(csv);
    assertThat(Run.on(lake, "sql", query, "--format", "json").out())
        .isEqualTo(
            "[\n"
                + "{\"n\":1,\"x\":0.5,\"t\":\"a,\\\"é\\\"\",\"nothing\":null,\"list\":[1,2],\"d\":\"2022-10-02\",\"ts\":\"2022-09-25"
                + " 02:50:00\"}\n"
                + "]\n");
    assertThat(Run.on(lake, "sql", query).out().lines().toList().get(2))
        .isEqualTo("1  0.5  a,\"é\"           [1, 2]  2022-10-02  2022-09-25 02:50:00");
    Run.on(lake, "sql", query, "--out", folder.resolve("rows.parquet"));
    assertThat(
            Run.on(
                    lake,
                    "sql",
                    "FROM " + Sql.literal(folder.resolve("rows.parquet")),
                    "--format",
                    "csv")
                .out())
        .isEqualTo(csv);
  }

  @Test
  void textStaysTextInASpreadsheetAndOnATerminal() {
    assertThat(Run.rows(lake, "SELECT '=1+1', '@x', '-2+3', ' +cmd', '-5', -5, ''"))
        .containsExactly("'=1+1,'@x,'-2+3,' +cmd,-5,-5,\"\"");
    assertThat(Run.on(lake, "sql", "SELECT chr(27) || '[2J' AS t").out()).contains("\\x1b[2J");
  }

  @Test
  void aFailedQueryLeavesTheOldOutputAndTheLakeIsNoPlaceForOne() throws IOException {
    Path old = Files.writeString(folder.resolve("old.csv"), "old");
    assertThat(Run.attempt(lake, "sql", "SELECT error('no')", "--out", old).status()).isOne();
    assertThat(old).hasContent("old");
    assertThat(Run.attempt(lake, "cube", "--out", lake.resolve("votes/x.csv")).err())
        .contains("could change the lake");
  }

  @Test
  void everyViewAnswersAndWithheldHasNone() throws IOException {
    for (String view : Views.of(Lake.at(lake).latest()).keySet()) {
      assertThat(Run.on(lake, "sql", "FROM " + view + " LIMIT 3", "--format", "json").out())
          .startsWith("[");
      assertThat(Run.on(lake, "sql", "FROM v0." + view, "--format", "json").out()).startsWith("[");
    }
    assertThat(Run.attempt(lake, "sql", "FROM withheld").err()).contains("does not exist");
    assertThat(
            Run.rows(
                lake,
                "SELECT DISTINCT epoch(computed_at - enabled_at) = booth_seconds AND"
                    + " epoch(enabled_at - identified_at) = identification_seconds FROM votes"))
        .containsExactly("true");
    assertThat(
            Run.rows(
                lake,
                "SELECT (SELECT count(*) FROM vote_events WHERE kind = 'vote_computed') = count(*)"
                    + " FROM votes"))
        .containsExactly("true");
  }

  @Test
  void theCubeFollowsItsFilters() {
    assertThat(
            Run.on(lake, "cube", "--by", "municipality", "--zone", 1, "--format", "csv")
                .out()
                .lines()
                .skip(1))
        .isNotEmpty()
        .allMatch(row -> row.startsWith("municipality_zone,"));
    assertThat(Run.on(lake, "cube", "--format", "csv").out().lines().skip(1))
        .hasSize(4)
        .allMatch(row -> row.startsWith("uf,"));
    assertThat(
            Run.on(lake, "cube", "--round", 2, "--uf", "ac", "--section", "0003", "--format", "csv")
                .out()
                .lines()
                .skip(1))
        .singleElement()
        .asString()
        .startsWith("section,2022-10-30,2,AC,10000,SÃO EXEMPLO (AC),2,3,");
  }

  @Test
  void reconcileListsTheShortSections() {
    Run run = Run.on(lake, "reconcile", "--round", 1, "--format", "csv");
    assertThat(run.err()).contains("8 of 10 sections match", "2 short");
    assertThat(run.out().lines().skip(1))
        .hasSize(2)
        .allMatch(
            row ->
                row.contains(",3,short,")
                    && row.contains(",-1,")
                    && row.contains(".logjez/logd.dat"));
  }

  @Test
  void theAuditTrailSurvivesUpkeep() {
    String fingerprint = Run.on(lake, "pin", "first-round", "--as-of", 1).out().strip();
    String pinned = Run.on(lake, "cube", "--as-of", "first-round").out();
    assertThat(Run.on(lake, "diff", "first-round", 2, "--format", "csv").out().lines().skip(1))
        .hasSize(10)
        .allMatch(row -> row.contains("added"));
    assertThat(Run.on(lake, "optimize", "--dry-run").err()).contains("It would merge");
    Run.on(lake, "optimize");
    assertThat(Run.on(lake, "optimize").err()).contains("Nothing to merge");
    assertThat(Run.on(lake, "vacuum", "--retain", 0, "--force", "--dry-run").err())
        .contains("would become unreadable: 2.");
    Run.on(lake, "vacuum", "--retain", 0, "--force");
    assertThat(Run.attempt(lake, "cube", "--as-of", 2).err()).contains("vacuum has deleted");
    Run.on(lake, "rebuild");
    Run.on(lake, "restore", "first-round");
    assertThat(Run.on(lake, "cube").out()).isEqualTo(pinned);
    assertThat(Run.on(lake, "verify", "--deep", "--expect", fingerprint).err())
        .contains("that of version 1", "Sound");
    assertThat(Run.rows(lake, "SELECT operation FROM history"))
        .containsExactly(
            "RESTORE",
            "REBUILD",
            "VACUUM END",
            "VACUUM START",
            "OPTIMIZE",
            "INGEST",
            "INGEST",
            "CREATE");
    assertThat(Run.on(lake, "history", "logs").out()).contains("VACUUM START", "WRITE");
    assertThat(Run.on(lake, "stats").out()).contains("dictionary + zstd", "uf=SP", "of text");
  }

  @Test
  void rawLogsReadsWhatWasNeverIngestedAndALimitStopsIt() throws IOException {
    String columns =
        "municipality, zone, section, line, local_time, level, device, app, kind, message, mac";
    String raw =
        "SELECT " + columns + " FROM raw_logs(" + Sql.literal(shared.resolve("round2/*.zip")) + ")";
    assertThat(Run.rows(lake, raw + " ORDER BY ALL"))
        .isNotEmpty()
        .isEqualTo(Run.rows(lake, "SELECT " + columns + " FROM events ORDER BY ALL"));

    Path zips = Folders.copy(shared.resolve("round1"), folder.resolve("zips"));
    Files.writeString(zips.resolve("z.zip"), "<html>");
    String files = "SELECT file FROM raw_logs(" + Sql.literal(zips) + ")";
    assertThat(Run.rows(folder.resolve("none"), files + " LIMIT 1"))
        .singleElement()
        .asString()
        .endsWith("_AC.zip: o00406-1000000010001.logjez/logd.dat");
    assertThat(Run.attempt(lake, "sql", files).err()).contains("z.zip: it is a web page");
  }

  @Test
  void theDemoSaysThatItIsSimulatedAndKeepsOutOfRealLakes() throws IOException {
    Run demo = Run.on(folder.resolve("demo"), "demo");
    assertThat(demo.err()).contains("SIMULATED");
    assertThat(demo.out()).hasLineCount(2 + 2 * Simulator.DEMO.states().size());

    byte[] real =
        Workbench.edit(
            Workbench.opened(1, Workbench.PLACE).bytes(),
            text -> text.replace("simulados", "reais"));
    Run.on(lake, "ingest", Files.write(folder.resolve("logd.dat"), real));
    assertThat(Run.attempt(lake, "demo").err()).contains("holds real data");
  }
}
