package org.urnalake.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.ops.testing.Run;

/**
 * Runs where {@code -Durnalake.samples} names the folder that has {@code logs} and {@code cases}.
 */
@EnabledIfSystemProperty(named = "urnalake.samples", matches = ".+")
class RealLogsTest {
  private static final String COUNTS =
      """
      SELECT concat_ws(' ', election_date, round, uf, municipality, zone, section, count(*),
        count_if(identification = 'biometric'), count_if(identification = 'manual'),
        count_if(identification = 'no_biometrics'), sum(booth_seconds), count_if(late))
      FROM votes GROUP BY election_date, round, uf, municipality, zone, section\
      """;

  private final Path samples = Path.of(System.getProperty("urnalake.samples", ""));
  private final Path logs = samples.resolve("logs");
  @TempDir Path lake;

  private static List<String> expected(Path folder) throws IOException {
    return Files.readAllLines(folder.resolve("expected.tsv")).stream()
        .skip(1)
        .map(row -> row.substring(row.indexOf('\t') + 1).replace('\t', ' '))
        .toList();
  }

  @Test
  void realLogsGiveTheExpectedVotesAndComeBackExactly(@TempDir Path out) throws IOException {
    Run.on(lake, "ingest", logs.resolve("salto"), logs.resolve("loose"), logs.resolve("packages"));
    assertThat(Run.rows(lake, COUNTS)).containsExactlyInAnyOrderElementsOf(expected(logs));
    assertThat(Run.rows(lake, "FROM events WHERE regexp_matches(message, '\\b\\d{12}\\b|NOME DE')"))
        .isEmpty();

    Run.on(lake, "export", "--to", out);
    for (Path original : Folders.files(logs.resolve("loose"))) {
      assertThat(out.resolve(original.getFileName()).resolve("logd.dat"))
          .hasSameBinaryContentAs(original);
    }
    Run.on(lake, "verify", "--deep");
  }

  @Test
  void theCasesGiveTheExpectedVotesAndStatuses() throws IOException {
    Run.on(lake, "ingest", samples.resolve("cases"));
    assertThat(Run.rows(lake, COUNTS))
        .containsExactlyInAnyOrderElementsOf(expected(samples.resolve("cases")));
    assertThat(
            Run.rows(
                lake,
                "SELECT section, status, votes, turnout FROM sections WHERE section BETWEEN 15 AND"
                    + " 18 ORDER BY 1"))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("15,match,3,3"),
            row -> assertThat(row).isEqualTo("16,short,2,3"),
            row -> assertThat(row).startsWith("17,no_log,,"),
            row -> assertThat(row).startsWith("18,paper_count,,"));
    assertThat(Run.on(lake, "reconcile").out())
        .contains("confirmed every choice", "o03220sp9999002210016-log.jez/logd.dat");
    Run.on(lake, "verify", "--deep");
  }

  @Test
  void realTalliesGiveTheirTurnouts() {
    Run.on(lake, "ingest", logs.resolve("tallies"));
    assertThat(Run.rows(lake, "SELECT turnout, status FROM sections ORDER BY municipality"))
        .containsExactly("261,no_log", "103,paper_count", "333,no_log");
  }

  @Test
  void filesSavedAsTextAreRejectedWithThatCause() {
    Run run = Run.attempt(lake, "ingest", logs.resolve("damaged"));
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err().lines().filter(line -> line.contains("saved as UTF-8 text"))).hasSize(2);
  }
}
