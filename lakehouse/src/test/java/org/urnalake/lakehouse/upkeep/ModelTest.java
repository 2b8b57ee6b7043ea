package org.urnalake.lakehouse.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.lakehouse.testing.SteppedClock;

/** Random operations against a model that is a list of rows for each version. */
class ModelTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void everyRetainedVersionEqualsTheModel(long seed) throws IOException {
    Random random = new Random(seed);
    SteppedClock clock = new SteppedClock();
    Lake lake = new Lake(new LocalStorage(folder), clock);
    List<List<Notes.Note>> model = new ArrayList<>(List.of(List.of()));
    List<Notes.Note> rows = List.of();
    Set<Integer> pinned = new HashSet<>();
    for (int step = 0; step < 30; step++) {
      clock.advance(Duration.ofDays(1));
      int some = random.nextInt(model.size());
      boolean readable = step > 0 && !lake.latest().entry().vacuumedVersions().get(some);
      switch (step == 0 ? 0 : random.nextInt(8)) {
        case 3, 4 -> Notes.optimize(lake);
        case 5 -> Notes.vacuum(lake, Duration.ofDays(random.nextInt(5)));
        case 6 -> {
          if (readable) {
            Notes.restore(lake, some);
            rows = model.get(some);
          }
        }
        case 7 -> {
          if (readable && pinned.add(some)) {
            try (LakeWriter writer = lake.write(() -> {})) {
              lake.pins().add(writer, "pin-" + some, some);
            }
          }
        }
        default -> {
          List<Notes.Note> more = Notes.numbered("s" + random.nextInt(2), random.nextInt(20), 25);
          Notes.append(lake, more);
          rows = Stream.concat(rows.stream(), more.stream()).toList();
        }
      }
      while (model.size() <= lake.latest().version()) {
        model.add(rows);
      }
    }
    BitSet vacuumed = lake.latest().entry().vacuumedVersions();
    assertThat(pinned).noneMatch(vacuumed::get);
    for (int version = 0; version < model.size(); version++) {
      if (!vacuumed.get(version)) {
        assertThat(Notes.read(lake.at(version)))
            .containsExactlyInAnyOrderElementsOf(model.get(version));
      }
    }
    assertThat(Verify.run(lake, 2).findings()).isEmpty();
  }
}
