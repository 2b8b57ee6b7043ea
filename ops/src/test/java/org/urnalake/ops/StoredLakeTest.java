package org.urnalake.ops;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ops.testing.Run;

/**
 * {@code format-1.zip} is a lake as the first build of format 1 wrote it: both rounds of two
 * simulated sections, a pin between them, and an optimize. It must never be made again.
 */
class StoredLakeTest {
  private static final String FINGERPRINT =
      "1686d34c1c8b327a0850ab2b402bfc9f0277c93e3a32a089256e51738d7a439d";
  private static final String TOTALS =
      """
      SELECT count(*), sum(second_of_day), (SELECT [count(*), sum(booth_seconds)] FROM votes WHERE uf = 'AC')::TEXT
      FROM events WHERE uf = 'AC'\
      """;

  @TempDir Path folder;

  @Test
  void aLakeOfFormat1OpensWholeAndCanGoOn() throws IOException {
    Path lake = unpack("format-1.zip");
    List<String> totals = List.of("653,24107866,\"[42, 1875]\"");

    assertThat(Run.on(lake, "verify", "--deep").out()).contains(FINGERPRINT);
    assertThat(Run.rows(lake, TOTALS)).isEqualTo(totals);
    assertThat(Run.rows(lake, "SELECT count(*) FROM \"first-round\".votes")).containsExactly("21");

    Run.on(
        lake,
        "ingest",
        new Simulator(1, 2026, List.of("PE"), 2, 5).write(folder.resolve("zips"), 1, 1).get(0));
    Run.on(lake, "rebuild");

    assertThat(Run.on(lake, "verify", "--deep").err()).contains("every log rebuilds to its hash");
    assertThat(Run.rows(lake, TOTALS)).isEqualTo(totals);
  }

  private Path unpack(String resource) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(getClass().getResourceAsStream(resource))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        if (entry.isDirectory()) {
          Files.createDirectories(folder.resolve(entry.getName()));
        } else {
          Files.copy(zip, folder.resolve(entry.getName()));
        }
      }
    }
    return folder.resolve("lake");
  }
}
