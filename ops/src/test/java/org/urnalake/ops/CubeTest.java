package org.urnalake.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.WatchedStorage;
import org.urnalake.ops.testing.Run;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

class CubeTest {
  /** The cube as the design words it, with no cache and no merging. */
  private static final String PLAIN =
      """
      WITH slotted AS (
        SELECT *, time_bucket(INTERVAL 5 MINUTE, computed_at - to_hours(brasilia_offset)) AS slot FROM votes),
      grouped AS (
        SELECT grouping(election_date, uf, municipality, zone, section) AS depth,
          election_date, uf, municipality, zone, section, count(*) AS votes,
          count(DISTINCT (election_date, municipality, zone, section)) AS sections,
          sum(COLUMNS('^(booth|identification|total)_seconds')) AS '\\1_sum',
          avg(COLUMNS('^(booth|identification|total)_seconds')) AS '\\1_mean',
          quantile_disc(COLUMNS('^(booth|identification|total)_seconds'), 0.5) AS '\\1_p50',
          quantile_disc(COLUMNS('^(booth|identification|total)_seconds'), 0.9) AS '\\1_p90',
          list(booth_seconds) AS booths, list_max(map_values(histogram(slot))) AS max_votes_5min,
          count_if(identification = 'biometric') AS biometric, count_if(identification = 'manual') AS manual,
          count_if(identification = 'no_biometrics') AS no_biometrics,
          avg((identification = 'biometric')::INT) FILTER (finger_attempts > 0) AS biometric_success_rate,
          count(*) FILTER (late) AS late_votes, max(len(offices)) AS max_offices,
          sum(list_sum([MAP {'Senador': 4, 'Deputado Federal': 5, 'Deputado Estadual': 6, 'Governador': 3, 'Presidente': 3}[o] FOR o IN offices])) AS keys_estimate
        FROM slotted
        GROUP BY GROUPING SETS (ROLLUP (election_date, uf, municipality, zone, section), (election_date, uf, zone))
        HAVING count(*) > 0)
      SELECT MAP {31: 'all', 15: 'country', 7: 'uf', 3: 'municipality', 1: 'municipality_zone', 5: 'zone', 0: 'section'}[depth] AS level,
        [len([b FOR b IN booths IF b >= edge[1] AND b < edge[2]]) FOR edge IN
          [[0, 30], [30, 60], [60, 90], [90, 120], [120, 150], [150, 180], [180, 210], [210, 300], [300, 99999]]] AS booth_histogram, *
      FROM grouped\
      """;

  private static final String COMPARED =
      """
      SELECT level, election_date, uf, municipality, zone, section, votes, sections, booth_histogram,
        max_votes_5min, biometric, manual, no_biometrics, late_votes, max_offices, keys_estimate,
        COLUMNS('^booth_(sum|p..)')::BIGINT, COLUMNS('^identification_(sum|p..)')::BIGINT,
        COLUMNS('^total_(sum|p..)')::BIGINT, round(booth_mean, 6), round(identification_mean, 6),
        round(total_mean, 6), round(biometric_success_rate, 6)
      FROM (%s) ORDER BY ALL\
      """;

  @TempDir Path folder;
  private Path lake;

  @BeforeEach
  void nameLake() {
    lake = folder.resolve("lake");
  }

  private void ingest(String uf, int sections, int round) throws IOException {
    Run.on(
        lake,
        "ingest",
        new Simulator(9, 2026, List.of(uf), sections, 25)
            .write(Files.createTempDirectory(folder, "zips"), round, 1)
            .get(0));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void theCachedCubeEqualsAPlainRollupAtEveryVersion(long seed) throws Exception {
    Random random = new Random(seed);
    for (int step = 0; step < 9; step++) {
      switch (step < 2 ? 0 : random.nextInt(5)) {
        case 3 -> Run.on(lake, "optimize");
        case 4 -> Run.on(lake, "restore", random.nextInt(3));
        default ->
            ingest(
                List.of("AC", "PE", "ZZ").get(random.nextInt(3)),
                random.nextInt(1, 16),
                random.nextInt(1, 3));
      }
      Run.on(lake, "cube");
    }
    for (JournalEntry entry : Lake.at(lake).journal().entries()) {
      try (Session session = new Session(Lake.at(lake).at(entry.version()), Settings.DEFAULT)) {
        assertThat(session.rows(COMPARED.formatted("FROM cube")).toString())
            .isEqualTo(session.rows(COMPARED.formatted(PLAIN)).toString());
        assertThat(
                session.rows(
                    """
                    SELECT level, election_date, uf, municipality, zone, section, max(running_votes), max(votes), round(sum(votes * booth_mean))
                    FROM timeline GROUP BY ALL ORDER BY ALL\
                    """))
            .isEqualTo(
                session.rows(
                    "SELECT level, election_date, uf, municipality, zone, section, votes,"
                        + " max_votes_5min, booth_sum::DOUBLE FROM cube ORDER BY ALL"));
      }
    }
  }

  @Test
  void onlyAChangedPartitionIsReadAgain() throws IOException {
    ingest("AC", 3, 1);
    String before = Run.on(lake, "cube", "--format", "csv").out();
    Folders.deleteFiles(lake.resolve("votes/election_date=2026-10-04/uf=AC"));
    assertThat(Run.on(lake, "cube", "--format", "csv").out()).isEqualTo(before);

    ingest("SP", 3, 1);
    assertThat(Run.on(lake, "cube", "--format", "csv").out()).startsWith(before).hasLineCount(3);
    assertThat(Run.on(lake, "cube", "--format", "csv", "--as-of", 1).out()).isEqualTo(before);
  }

  @Test
  void aLostFileIsNotBlamedOnASavedView() throws IOException {
    ingest("AC", 3, 1);
    Folders.deleteFiles(lake.resolve("votes/election_date=2026-10-04/uf=AC"));
    Run run = Run.attempt(lake, "sql", "SHOW TABLES; FROM cube");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("uf=AC").doesNotContain("saved view");
  }

  @Test
  void aDamagedCacheAReadOnlyLakeAndTwoReadersGiveOneAnswer() throws Exception {
    ingest("AC", 8, 2);
    Workers.Job<Lake, Object> cube =
        source -> {
          try (Session session = new Session(source.latest(), Settings.DEFAULT)) {
            return session.rows("FROM cube ORDER BY ALL");
          } catch (SQLException e) {
            throw new IOException(e);
          }
        };
    List<Object> answers =
        new ArrayList<>(Workers.map(2, List.of(Lake.at(lake), Lake.at(lake)), cube));
    for (Path cached : Folders.files(lake.resolve("_cache"))) {
      byte[] bytes = Files.readAllBytes(cached);
      bytes[bytes.length / 3] ^= 1;
      Files.write(cached, bytes);
    }
    answers.add(
        cube.run(
            WatchedStorage.lake(
                lake,
                (call, path) -> {
                  if (!call.equals("open") && !call.equals("list")) {
                    throw new IOException("Read-only file system");
                  }
                })));
    answers.add(cube.run(Lake.at(lake)));
    assertThat(Set.copyOf(answers)).hasSize(1);
  }
}
