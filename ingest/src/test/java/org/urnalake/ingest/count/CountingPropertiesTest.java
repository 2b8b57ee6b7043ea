package org.urnalake.ingest.count;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.load.Ingest;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.ingest.simulate.SimulatedSection;
import org.urnalake.ingest.simulate.TallyWriter;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.testing.Workbench;

class CountingPropertiesTest {
  @TempDir Path folder;

  /** Each machine's whole log is somewhere among cut-off, split and repeated copies of it. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void copiesInAnyOrderGiveTheTrueCounts(long seed) throws IOException {
    Random random = new Random(seed);
    SimulatedSection section =
        new SimulatedSection(seed, ElectionYear.of(2026).orElseThrow(), "SP", Workbench.PLACE, 12);
    byte[] first = section.log(1);
    byte[] both = section.log(2);
    int split = lineStart(first, random.nextInt(first.length));
    Workbench bench = new Workbench(folder);
    List<Path> files = new ArrayList<>();
    files.add(
        bench.file(
            Workbench.FIRST_ROUND,
            nest(
                random,
                Arrays.copyOf(first, split),
                Arrays.copyOfRange(first, split, first.length))));
    files.add(
        bench.file(
            Workbench.SECOND_ROUND,
            nest(random, cut(random, both), both, cut(random, both), first)));
    files.add(bench.file(Workbench.SECOND_ROUND, nest(random, cut(random, both))));
    files.add(
        bench.file(Workbench.FIRST_ROUND, nest(random, cut(random, first), cut(random, first))));
    files.add(bench.file("copy.csv", new String(both, ISO_8859_1).getBytes(UTF_8)));
    Collections.shuffle(files, random);

    for (int from = 0, to; from < files.size(); from = to) {
      to = random.nextInt(from, files.size()) + 1;
      assertThat(bench.ingest(files.subList(from, to).toArray(Path[]::new)).rejections()).isEmpty();
    }

    assertThat(bench.sections())
        .extracting(
            SectionRow::votes,
            row -> row.logs().interrupted(),
            row -> row.logs().restarts(),
            row -> row.logs().machines())
        .containsExactly(
            tuple(section.round(1).votes(), 0, 0, 1), tuple(section.round(2).votes(), 0, 0, 1));
    assertThat(bench.rows(ElectionTables.EVENTS))
        .hasSize((int) new String(both, ISO_8859_1).lines().count());
    assertThat(bench.findings()).isEmpty();
    assertThat(bench.ingest(files.toArray(Path[]::new)).versionsMade()).isZero();
  }

  @ParameterizedTest
  @EnumSource(Container.class)
  @Timeout(120)
  void randomDamageIsRejectedOrLoadedWhole(Container container) throws IOException {
    Random random = new Random(5);
    Workbench bench = new Workbench(folder);
    byte[] log = Workbench.vote(Workbench.opened(1, Workbench.PLACE), 3).bytes();
    byte[] tally = new TallyWriter(3220, Workbench.PLACE, Workbench.MORNING).tally(3, 9);
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      String name = String.format(Locale.ROOT, "o03220sp999900221%04d-", i);
      files.add(
          bench.file(
              name + "log.jez",
              damage(random, Workbench.pack(container, log, Workbench.pack(container, log)))));
      files.add(
          bench.file(
              Workbench.FIRST_ROUND,
              Workbench.pack(
                  container, damage(random, log), damage(random, Workbench.pack(container, log)))));
      files.add(bench.file(name + "bu.dat", damage(random, tally)));
      files.add(bench.file(i + ".dat", damage(random, log)));
    }

    Ingest.Result result = bench.ingest(files.toArray(Path[]::new));

    assertThat(result.rejections())
        .hasSizeGreaterThan(400)
        .allMatch(rejection -> rejection.cause().contains(". "));
    assertThat(bench.findings()).isEmpty();
  }

  private static byte[] damage(Random random, byte[] whole) {
    byte[] bytes =
        random.nextInt(4) == 0 ? Arrays.copyOf(whole, random.nextInt(whole.length)) : whole.clone();
    for (int flips = random.nextInt(1, 6); flips > 0 && bytes.length > 0; flips--) {
      bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
    }
    return bytes;
  }

  private static byte[] nest(Random random, byte[]... logs) throws IOException {
    byte[] inner = Container.ZIP.pack(Map.of());
    for (byte[] log : logs) {
      inner =
          Workbench.pack(random.nextBoolean() ? Container.ZIP : Container.SEVEN_ZIP, log, inner);
    }
    return inner;
  }

  /** Half of the cuts fall in the MAC of a computed line, the worst place. */
  private static byte[] cut(Random random, byte[] log) {
    int at = random.nextInt(log.length);
    int computed = new String(log, ISO_8859_1).indexOf("foi computado\t", at);
    return Arrays.copyOf(log, computed >= 0 && random.nextBoolean() ? computed + 20 : at);
  }

  private static int lineStart(byte[] log, int at) {
    return new String(log, ISO_8859_1).lastIndexOf('\n', at) + 1;
  }
}
