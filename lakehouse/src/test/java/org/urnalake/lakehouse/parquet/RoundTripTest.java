package org.urnalake.lakehouse.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.testing.Readings;
import org.urnalake.lakehouse.testing.WatchedStorage;

class RoundTripTest {
  record Everything(
      int key,
      Long big,
      Double real,
      Boolean flag,
      LocalDate day,
      Instant time,
      String text,
      List<Integer> numbers,
      List<String> words) {}

  private static final RecordTable<Everything> TABLE =
      RecordTable.of(Everything.class, "everything", "").sortedBy(List.of("key"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 33, 300, 70_000})
  void everyTypeComesBackWithItsNulls(int size) throws IOException {
    Random random = new Random(size);
    List<Everything> rows = IntStream.range(0, size).mapToObj(i -> row(i / 40, random)).toList();
    Storage storage = new LocalStorage(folder);

    List<DataFile> files = TableWriter.write(storage, TABLE, rows);

    assertThat(DataFileReader.records(storage, TABLE, files)).isEqualTo(rows);
    assertThat(files.get(0).sha256())
        .isEqualTo(Sha256.of(storage.read(files.get(0).pathIn("everything"))));
    assertThat(files.get(0).statistics().maximums()).containsEntry("key", (size - 1) / 40L);
  }

  @Test
  void aRowGroupOfSeveralPagesComesBackWithItsBounds() throws IOException {
    Lake lake = Lake.at(folder);

    List<DataFile> files = Readings.commitTo(lake).table("readings").files();

    assertThat(DataFileReader.records(lake.storage(), Readings.TABLE, files))
        .isEqualTo(Readings.ROWS);
    assertThat(files.get(0).statistics().minimums())
        .containsEntry("spreading", -3L)
        .containsEntry("late", 600L);
    assertThat(files.get(0).statistics().maximums())
        .containsEntry("id", 120_000L)
        .containsEntry("late", 1200L);
    assertThat(files.get(0).statistics().nulls()).containsEntry("late", 60_000L);
  }

  record Repeats(Integer number, Boolean flag, String text) {}

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void repeatedValuesComeBackAloneOrAmongOthers(int seed) throws IOException {
    RecordTable<Repeats> table = RecordTable.of(Repeats.class, "repeats", "");
    Random random = new Random(seed);
    IntFunction<String> texts = number -> "text " + number;
    List<Repeats> expected = new ArrayList<>();
    Storage storage = new LocalStorage(folder);
    try (TableWriter writer = new TableWriter(storage, table.definition())) {
      while (expected.size() < 110_000) {
        Rows rows = writer.rows(Partition.NONE);
        int value = random.nextInt(seed % 2 == 0 ? 5 : 50_000);
        int count = random.nextInt(seed <= 2 ? 3000 : 30);
        rows.numbers("number").repeat(value, count);
        rows.numbers("flag").repeat(value % 2, count);
        rows.texts("text").repeat(texts, value, count);
        expected.addAll(
            Collections.nCopies(count, new Repeats(value, value % 2 == 1, texts.apply(value))));
        if (seed > 4 && random.nextInt(3000) == 0) {
          expected.add(new Repeats(null, true, null));
          table.append(expected.subList(expected.size() - 1, expected.size()), writer::rows);
        }
        writer.flushIfFull();
      }

      assertThat(DataFileReader.records(storage, table, writer.finish())).isEqualTo(expected);
    }
  }

  @Test
  void aKeyIsFoundOnAnyPageInAnyOrder() throws IOException {
    Lake lake = Lake.at(folder);
    SortedReader reader =
        new SortedReader(lake.storage(), Readings.commitTo(lake).table("readings"), 0);

    for (int id : new int[] {48_047, 48_048, 120_000, 0, 96_096, 96_095, 60_000}) {
      assertThat(Readings.TABLE.records(reader.find(new SortKey(id))))
          .containsExactly(Readings.ROWS.get(id));
    }
  }

  @Test
  void aKeyThatSpansPagesIsFoundWhole() throws IOException {
    Random random = new Random(1);
    List<Everything> rows =
        IntStream.range(0, 100_000).mapToObj(i -> row(i / 7000, random)).toList();
    Storage storage = new LocalStorage(folder);
    List<Everything> found = new ArrayList<>();
    try (TableWriter writer = new TableWriter(storage, TABLE.definition())) {
      for (int from = 0; from < rows.size(); from += 1000) {
        TABLE.append(rows.subList(from, from + 1000), writer::rows);
        writer.flushIfFull();
      }
      new SortedReader(storage, new Table(TABLE.definition(), writer.finish()), 0)
          .forEach(
              (key, slices) -> {
                assertThat(slices).hasSize(1);
                found.addAll(TABLE.records(slices));
              });
    }

    assertThat(found).isEqualTo(rows);
  }

  @Test
  void aKeyIsFoundInEveryFileThatHasIt() throws IOException {
    Random random = new Random(1);
    Storage storage = new LocalStorage(folder);
    List<DataFile> files = new ArrayList<>();
    for (int step : new int[] {2, 3}) {
      files.addAll(
          TableWriter.write(
              storage, TABLE, IntStream.range(0, 9).mapToObj(i -> row(i * step, random)).toList()));
    }
    SortedReader reader = new SortedReader(storage, new Table(TABLE.definition(), files), 0);

    assertThat(TABLE.records(reader.find(new SortKey(6))))
        .extracting(Everything::key)
        .containsExactly(6, 6);
    assertThat(reader.find(new SortKey(7))).isEmpty();
  }

  @Test
  void keysSpreadOverManyFilesReadEachOnceEvenWithNoMemoryToSpare() throws IOException {
    Random random = new Random(1);
    List<DataFile> files = new ArrayList<>();
    for (int file = 0; file < 8; file++) {
      files.addAll(
          TableWriter.write(
              new LocalStorage(folder),
              TABLE,
              IntStream.range(0, 50).mapToObj(key -> row(key, random)).toList()));
    }
    AtomicInteger opened = new AtomicInteger();
    SortedReader reader =
        new SortedReader(
            new WatchedStorage(folder, (call, path) -> opened.incrementAndGet()),
            new Table(TABLE.definition(), files),
            0);

    for (int key = 0; key < 50; key++) {
      assertThat(reader.find(new SortKey(key))).hasSize(8);
    }

    // The footer, the sort columns, and the rows.
    assertThat(opened).hasValue(3 * 8);
  }

  private static Everything row(int key, Random random) {
    return new Everything(
        key,
        orNull(random, random.nextLong()),
        orNull(random, random.nextGaussian()),
        orNull(random, random.nextBoolean()),
        orNull(random, LocalDate.ofEpochDay(random.nextInt(-20_000, 30_000))),
        orNull(random, Instant.ofEpochMilli(random.nextInt())),
        orNull(random, "seção " + random.nextInt(100_000)),
        orNull(random, random.ints(random.nextInt(4)).mapToObj(n -> orNull(random, n)).toList()),
        orNull(random, Collections.nCopies(random.nextInt(3), "palavra")));
  }

  private static <T> T orNull(Random random, T value) {
    return random.nextInt(5) == 0 ? null : value;
  }
}
