package org.urnalake.ingest.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.ingest.simulate.SimulatedSection;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.ingest.simulate.TallyWriter;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.source.Unpacker;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.testing.Workbench;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.WatchedStorage;

class IngestTest {
  private static final byte[] LOG =
      Workbench.vote(Workbench.opened(1, Workbench.PLACE), 3).close().bytes();

  @TempDir Path folder;
  private Workbench bench;

  @BeforeEach
  void makeWorkbench() {
    bench = new Workbench(folder);
  }

  @ParameterizedTest
  @ValueSource(ints = {2022, 2024, 2026})
  void stateZipsGiveTheSimulatorsTruth(int year) throws IOException {
    Simulator simulator = new Simulator(3, year, List.of("AC", "SP"), 60, 6);
    simulator.write(folder.resolve("zips"), 2, 2);
    simulator.write(folder.resolve("zips"), 1, 2);

    bench.ingest(folder.resolve("zips"));

    Map<Place, List<SectionRow>> rows =
        bench.sections().stream().collect(groupingBy(SectionRow::place));
    assertThat(rows).hasSize(120);
    for (int index = 0; index < 60; index++) {
      SimulatedSection truth = simulator.section("SP", index);
      assertThat(rows.get(truth.place()))
          .hasSize(2)
          .allSatisfy(
              row -> {
                SimulatedSection.Round round = truth.round(row.election().round());
                assertThat(tuple(row.election(), row.uf(), row.votes(), row.tally().turnout()))
                    .isEqualTo(tuple(round.election(), "SP", round.votes(), round.turnout()));
                assertThat(row.status())
                    .isEqualTo(
                        round.votes() == round.turnout()
                            ? SectionRow.Status.MATCH
                            : SectionRow.Status.SHORT);
                assertThat(row.municipalityName()).endsWith("(SP)");
              });
    }
    assertThat(bench.findings()).isEmpty();
  }

  @Test
  void aSecondIngestOpensNoEventsAndMakesNoVersion() throws IOException {
    Path named = bench.file(Workbench.FIRST_ROUND, Workbench.pack(Container.SEVEN_ZIP, LOG));
    bench.ingest(named);
    Path renamed = bench.file("x.bin", Files.readAllBytes(named));
    List<String> touched = Collections.synchronizedList(new ArrayList<>());

    Ingest.Result again =
        new Ingest(named, renamed)
            .into(
                WatchedStorage.lake(
                    folder.resolve("lake"), (call, path) -> touched.add(call + " " + path)));

    assertThat(again.totals().get(Totals.Of.ALREADY_LOADED)).isEqualTo(2);
    assertThat(touched)
        .noneMatch(
            call -> call.startsWith("create") || call.startsWith("open events/election_date"));
  }

  @Test
  void theLatestTallyCountsAndItsMunicipalityLearnsItsNameAndState() throws IOException {
    TallyWriter early = new TallyWriter(3220, Workbench.PLACE, Workbench.MORNING.withHour(17));
    TallyWriter neighbour =
        new TallyWriter(3220, new Place(99990, 221, 8), Workbench.MORNING.withHour(17));
    bench.ingest(
        "b.bu", new TallyWriter(3220, Workbench.PLACE, Workbench.MORNING.withHour(18)).tally(3, 9));
    bench.ingest("n.bu", neighbour.tally(5, 9));
    assertThat(bench.sections())
        .extracting(SectionRow::uf, SectionRow::votes, SectionRow::status)
        .containsOnly(tuple(null, null, SectionRow.Status.NO_LOG));

    bench.ingest("logd.dat", LOG);
    bench.ingest("a.bu", early.tally(2, 9));
    bench.ingest("n.imgbu", neighbour.image("SÃO EXEMPLO"));

    assertThat(bench.sections())
        .extracting(SectionRow::uf, SectionRow::municipalityName, SectionRow::status)
        .containsExactly(
            tuple("SP", "SÃO EXEMPLO", SectionRow.Status.MATCH),
            tuple("SP", "SÃO EXEMPLO", SectionRow.Status.NO_LOG));
  }

  @Test
  void aLoneTallyLearnsItsStateFromItsZipAndKeepsIt() throws IOException {
    byte[] tally =
        new TallyWriter(406, Workbench.PLACE, Workbench.MORNING.withYear(2022)).tally(3, 9);
    bench.ingest("lone.bu", tally);
    Path zip =
        bench.file(
            TseName.stateZip(2022, 1, "SP"),
            Container.ZIP.pack(Map.of("o00406-9999002210007.bu", tally)));

    assertThat(bench.ingest(zip).versionsMade()).isOne();
    assertThat(bench.ingest(zip).versionsMade()).isZero();
    try (LakeWriter writer = bench.lake().write(() -> {})) {
      new Rebuild(1, Progress.SILENT).run(writer);
    }
    assertThat(bench.sections()).extracting(SectionRow::uf).containsExactly("SP");
  }

  @Test
  void emptyArchivesOfEitherKindAreNoFault() throws IOException {
    // As 7-Zip writes one: a signature header that points at no header.
    byte[] bare = Arrays.copyOf(HexFormat.of().parseHex("377abcaf271c00048d9bd50f"), 32);
    byte[] nested =
        Workbench.pack(
            Container.SEVEN_ZIP,
            LOG,
            bare,
            Container.SEVEN_ZIP.pack(Map.of()),
            Container.ZIP.pack(Map.of()),
            new byte[0]);
    Ingest.Result result =
        bench.ingest(
            bench.file(Workbench.FIRST_ROUND, nested), bench.file(Workbench.SECOND_ROUND, bare));
    assertThat(result.rejections()).isEmpty();
    assertThat(result.totals().get(Totals.Of.EMPTY_PACKAGES)).isOne();
  }

  static Stream<Arguments> badFiles() throws IOException {
    byte[] zip =
        Container.ZIP.pack(Map.of(Workbench.FIRST_ROUND, Workbench.pack(Container.ZIP, LOG)));
    byte[] deep = Workbench.pack(Container.ZIP, LOG);
    for (int depth = 0; depth <= Unpacker.DEEPEST_NESTING; depth++) {
      deep = Container.ZIP.pack(Map.of("1.jez", deep));
    }
    return Stream.of(
        Arguments.of("state.zip", Arrays.copyOf(zip, zip.length / 2), "cut off"),
        Arguments.of("state.zip", "<!DOCTYPE html><p>502".getBytes(UTF_8), "web page"),
        Arguments.of(
            "state.7z",
            Container.SEVEN_ZIP.pack(Map.of(Workbench.FIRST_ROUND, LOG)),
            "Unpack it first"),
        Arguments.of(Workbench.SECOND_ROUND, new byte[0], "empty"),
        Arguments.of(
            Workbench.SECOND_ROUND,
            new String(Workbench.pack(Container.SEVEN_ZIP, LOG), UTF_8).getBytes(UTF_8),
            "saved as UTF-8"),
        Arguments.of(Workbench.SECOND_ROUND, deep, "100 packages inside"),
        Arguments.of(
            Workbench.SECOND_ROUND,
            Workbench.pack(Container.ZIP, new byte[Unpacker.MOST_BYTES + 1]),
            "bytes when unpacked"),
        Arguments.of(
            "x.bu",
            Arrays.copyOf(new TallyWriter(1, Workbench.PLACE, Workbench.MORNING).tally(1, 1), 60),
            "tally is cut off"),
        Arguments.of(
            "logd.dat",
            Workbench.edit(LOG, text -> text.replace("Seção", "Sala")),
            "which section"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("badFiles")
  void aBadFileIsNamedAndTheRestIsLoaded(String name, byte[] content, String cause)
      throws IOException {
    Path[] inputs = {bench.file(name, content).getParent(), bench.file("good.log", LOG)};
    for (int versions : new int[] {1, 0}) {
      Ingest.Result result = bench.ingest(inputs);
      assertThat(result.rejections())
          .singleElement()
          .matches(rejection -> rejection.where().contains(name))
          .extracting(Rejection::cause)
          .asString()
          .contains(cause);
      assertThat(result.versionsMade()).isEqualTo(versions);
    }
    assertThat(bench.votes()).hasSize(3);
  }

  @Test
  void aDamagedNestedPackageLeavesTheTopLogLoadedOnce() throws IOException {
    Path file =
        bench.file(
            Workbench.FIRST_ROUND, Workbench.pack(Container.ZIP, LOG, "PK\3\4".getBytes(UTF_8)));
    bench.ingest(file);
    assertThat(bench.ingest(file).rejections())
        .extracting(Rejection::path)
        .containsExactly("0201000104102026070000-01.jez");
    assertThat(bench.rows(ElectionTables.LOGS))
        .extracting(LogRow::status)
        .containsExactlyInAnyOrder(LogRow.Status.LOADED, LogRow.Status.REJECTED);
  }

  @Test
  void gzipUpperCaseAndAFoldersNameAreUnderstood() throws IOException {
    ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(gzipped)) {
      out.write(LOG);
    }
    bench.ingest(bench.file("LOGD.TXT.GZ", gzipped.toByteArray()).getParent());
    Path unpacked = Files.createDirectories(folder.resolve("O03220SP9999002210009-LOG.JEZ"));
    Files.write(
        unpacked.resolve("LOGD.DAT"), Workbench.edit(LOG, text -> text.replace("Seção", "Sala")));
    bench.ingest(unpacked);
    assertThat(bench.sections())
        .extracting(row -> row.place().section(), SectionRow::votes)
        .containsExactly(tuple(7, 3), tuple(9, 3));
  }

  @Test
  void findingNoLogIsAnErrorThatMakesNoLake() throws IOException {
    Path notes = bench.file("notes.txt", "hello".getBytes(UTF_8)).getParent();
    assertThatThrownBy(() -> bench.ingest(notes))
        .hasMessageContainingAll("Found no log", "1 other");
    assertThat(folder.resolve("lake")).doesNotExist();
  }

  @Test
  void onlyWithheldHasAVoterNumber() throws IOException {
    bench.ingest(
        Workbench.FIRST_ROUND,
        Workbench.pack(
            Container.ZIP,
            Workbench.edit(LOG, text -> text.replaceFirst("04/10(?=.*registrado)", "xx/10"))));
    Pattern number = Pattern.compile("\\b990\\d{9}\\b");
    for (RecordTable<?> table :
        List.of(
            ElectionTables.EVENTS,
            ElectionTables.EXTRA_LINES,
            ElectionTables.LOGS,
            ElectionTables.SECTIONS)) {
      assertThat(bench.rows(table).toString()).doesNotContainPattern(number);
    }
    assertThat(bench.rows(ElectionTables.WITHHELD))
        .hasSize(2)
        .allMatch(row -> number.matcher(row.cuts().get(0)).matches());
    for (Path file : Folders.files(folder.resolve("lake"))) {
      if (!file.toString().contains("withheld/part-")) {
        assertThat(Files.readString(file, ISO_8859_1)).doesNotContainPattern(number);
      }
    }
  }
}
