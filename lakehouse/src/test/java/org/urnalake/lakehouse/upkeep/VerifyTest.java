package org.urnalake.lakehouse.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.Notes;

class VerifyTest {
  @TempDir Path folder;

  @Test
  void aFlippedByteOrALossInAnyDataFileOrCommitIsNamed() throws IOException {
    Lake lake = Lake.at(folder);
    Notes.append(lake, Notes.numbered("a", 0, 3));
    Notes.append(lake, Notes.numbered("a", 3, 6));
    Notes.optimize(lake);
    assertThat(Verify.run(lake, 1).findings()).isEmpty();
    Random random = new Random(7);
    List<Path> files =
        Folders.files(folder).stream()
            .filter(file -> file.toString().matches(".*\\.(json|parquet)"))
            .toList();
    assertThat(files).hasSize(15);
    for (Path file : files) {
      byte[] original = Files.readAllBytes(file);
      for (int at :
          IntStream.concat(
                  IntStream.of(0, 5, 20, 40, original.length - 1),
                  random.ints(12, 0, original.length))
              .toArray()) {
        byte[] flipped = original.clone();
        flipped[at] ^= (byte) (1 << random.nextInt(8));
        Files.write(file, flipped);
        assertThat(Verify.run(lake, 1).findings())
            .contains(
                Finding.fault(
                    folder.relativize(file).toString(), "has changed since it was written"));
      }
      if (!file.endsWith(new DeltaLog(lake.storage(), "journal").path(3))) {
        Files.delete(file);
        assertThat(Verify.run(lake, 1).findings())
            .contains(Finding.fault(folder.relativize(file).toString(), "is missing"));
      }
      Files.write(file, original);
    }
  }
}
