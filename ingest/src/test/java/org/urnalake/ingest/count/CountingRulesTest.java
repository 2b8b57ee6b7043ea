package org.urnalake.ingest.count;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.urnalake.ingest.testing.Workbench.FIRST_ROUND;
import static org.urnalake.ingest.testing.Workbench.MORNING;
import static org.urnalake.ingest.testing.Workbench.PLACE;
import static org.urnalake.ingest.testing.Workbench.SECOND_ROUND;
import static org.urnalake.ingest.testing.Workbench.edit;
import static org.urnalake.ingest.testing.Workbench.opened;
import static org.urnalake.ingest.testing.Workbench.pack;
import static org.urnalake.ingest.testing.Workbench.vote;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.load.Totals;
import org.urnalake.ingest.simulate.BallotBox;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.ingest.tables.VoteRow;
import org.urnalake.ingest.testing.Workbench;

class CountingRulesTest {
  private static final List<String> OFFICES = List.of("Governador", "Presidente");
  private static final Place ELSEWHERE = new Place(99990, 221, 112);

  private Workbench bench;

  @BeforeEach
  void makeWorkbench(@TempDir Path folder) {
    bench = new Workbench(folder);
  }

  @AfterEach
  void everyLogComesBack() throws IOException {
    assertThat(bench.findings()).isEmpty();
  }

  private SectionRow load(byte[] log, byte[]... nested) throws IOException {
    bench.ingest(FIRST_ROUND, pack(Container.ZIP, log, nested));
    return bench.sections().get(0);
  }

  @Test
  void aVoteHasItsTimesAndSteps() throws IOException {
    BallotBox box =
        opened(1, PLACE)
            .at(MORNING.plusHours(1))
            .vota("Identificador do eleitor digitado pelo mesário");
    box.after(60)
        .vota("Identificador do eleitor digitado pelo mesário")
        .after(2)
        .vota("Solicita digital. Tentativa [1] de [4]");
    box.after(3)
        .vota("Eleitor foi habilitado")
        .vota("Tipo de habilitação do eleitor [biométrica]")
        .vota("Tecla indevida pressionada");
    box.after(10)
        .vota("Voto confirmado para [Senador]")
        .after(7)
        .vota("Voto confirmado para [Senador]");
    load(box.vota("Eleitor votou parcialmente e em seguida foi suspenso").compute().bytes());

    assertThat(bench.votes())
        .containsExactly(
            new Vote(
                MORNING.toLocalDate(),
                9 * 3600 + 83,
                5,
                18,
                23,
                Vote.Identification.BIOMETRIC,
                1,
                1,
                0,
                List.of("Senador", "Senador"),
                List.of(10, 7),
                true));
  }

  @Test
  void onlyComputedLinesAreVotesAndTheRestAreIncidents() throws IOException {
    BallotBox box = vote(opened(1, PLACE), 2);
    box.identify(false, 0).vota("Eleitor foi suspenso e não confirmou nenhum voto").idle();
    box.identify(true, 4).choose(OFFICES).boot(PLACE, 1, "Oficial").open();
    box.line("VPP", "O voto do eleitor foi computado");
    SectionRow section = load(vote(box, 1).close().bytes());

    assertThat(section.votes()).isEqualTo(3);
    assertThat(section.logs())
        .extracting(
            LogFacts::suspended,
            LogFacts::interrupted,
            LogFacts::restarts,
            LogFacts::machines,
            LogFacts::clue)
        .containsExactly(1, 1, 1, 1, Clue.UNLOGGED_BALLOT);
  }

  @Test
  void aReserveMachinesLinesGoToTheSectionThatItTakesOver() throws IOException {
    BallotBox reserve = opened(2, new Place(99990, 221, 0)).boot(PLACE, 1, "Oficial").open();
    byte[] replaced = vote(opened(1, PLACE), 3).bytes();
    SectionRow section =
        load(
            vote(reserve, 2).bytes(),
            pack(Container.SEVEN_ZIP, replaced),
            Container.ZIP.pack(Map.of()));

    assertThat(section.votes()).isEqualTo(5);
    assertThat(section.logs().machines()).isEqualTo(2);
    assertThat(bench.rows(ElectionTables.EXTRA_LINES)).isEmpty();
  }

  @Test
  void anotherSectionsLinesCountForNoneUntilItsOwnPackageComes() throws IOException {
    BallotBox box = vote(opened(1, ELSEWHERE), 4);
    byte[] theirs = box.bytes();
    assertThat(load(vote(box.boot(PLACE, 1, "Oficial").open(), 2).bytes()).votes()).isEqualTo(2);
    assertThat(bench.rows(ElectionTables.EXTRA_LINES))
        .isNotEmpty()
        .allMatch(
            line ->
                line.reason() == Counted.Fate.OTHER_SECTION
                    && !line.text().matches(".*\\D99\\d{10}\\D.*"));

    bench.ingest("renamed.txt", theirs);
    assertThat(bench.sections()).extracting(SectionRow::votes).containsExactly(2, 4);
  }

  @Test
  void aRehearsalInAnOfficialLogAddsNoVote() throws IOException {
    BallotBox box = vote(opened(1, PLACE).boot(PLACE, 1, "Treinamento").open(), 3);
    Totals skipped = bench.ingest("training.dat", box.bytes()).totals();
    assertThat(skipped.get(Totals.Of.REHEARSALS)).isOne();
    assertThat(
            bench
                .ingest(FIRST_ROUND.replaceFirst("o", "s"), new byte[1])
                .totals()
                .get(Totals.Of.REHEARSALS))
        .isOne();
    assertThat(load(vote(box.boot(PLACE, 1, "Oficial").open(), 2).bytes()).votes()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "04/10,04/1p",
    "04/10,05/10",
    "(?<=computado\\t).,@",
    "(?<=computado\\t)\\w{4},0000",
    "VOTA,TOTA",
    "INFO\\t,INFO)"
  })
  void aDamagedComputedLineIsOneVoteWithItsWholeCopy(String pattern, String damage)
      throws IOException {
    byte[] whole = vote(opened(1, PLACE), 3).bytes();
    byte[] damaged =
        edit(
            whole,
            text ->
                text.lines()
                    .map(
                        line ->
                            line.contains("foi computado")
                                ? line.replaceFirst(pattern, damage)
                                : line)
                    .collect(joining("\n", "", "\n")));
    assertThat(damaged).isNotEqualTo(whole);
    assertThat(load(damaged).votes()).isEqualTo(3);
    assertThat(load(whole).votes()).isEqualTo(3);
  }

  @Test
  void aResetClockMakesDurationsUnknownAndKeepsTheVote() throws IOException {
    BallotBox box =
        opened(1, PLACE).identify(false, 0).after(600).choose(OFFICES).after(-300).compute();
    load(box.identify(false, 0).at(LocalDateTime.of(1970, 1, 1, 0, 0)).compute().bytes());
    assertThat(bench.votes())
        .hasSize(2)
        .allMatch(vote -> vote.boothSeconds() == null && vote.identificationSeconds() != null);
    assertThat(bench.rows(ElectionTables.VOTES))
        .extracting(VoteRow::late)
        .containsExactly(false, null);
  }

  @ParameterizedTest
  @CsvSource({
    "SP,71072,17",
    "AC,1392,15",
    "AM,2550,16",
    "AM,98477,15",
    "MT,90670,16",
    "PE,30015,18",
    "ZZ,29254,17"
  })
  void lateBeginsAtEachPlacesOwnClosingTime(String uf, int municipality, int hour)
      throws IOException {
    Place place = new Place(municipality, 1, 1);
    BallotBox box = new BallotBox(new Random(1), "UE2020", MORNING).load(uf, place).open();
    bench.ingest(
        "logd.dat", box.at(MORNING.withHour(hour).minusSeconds(2)).compute().compute().bytes());
    assertThat(bench.rows(ElectionTables.VOTES))
        .extracting(VoteRow::uf, VoteRow::late)
        .containsExactly(tuple(uf, false), tuple(uf, true));
  }

  @Test
  void aMachineThatJoinedAfterTheFirstRoundIsAllInTheSecond() throws IOException {
    BallotBox box = new BallotBox(new Random(1), "UE2020", MORNING.plusDays(15)).load("SP", PLACE);
    bench.ingest(
        SECOND_ROUND,
        pack(
            Container.ZIP,
            vote(box.at(MORNING.plusDays(21)).boot(PLACE, 2, "Oficial").open(), 2).bytes()));
    assertThat(bench.sections())
        .extracting(row -> row.election().round(), SectionRow::votes)
        .containsExactly(tuple(2, 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-12-06", "2028-10-01"})
  void anElectionOffTheCalendarIsDatedByItsVotes(LocalDate day) throws IOException {
    BallotBox box =
        new BallotBox(new Random(1), "UE2022", day.minusDays(5).atTime(9, 0)).load("SP", PLACE);
    vote(box.at(day.atTime(8, 0)).boot(PLACE, 1, "Oficial").open(), 3);
    bench.ingest(
        "logd.dat",
        vote(box.at(day.plusDays(21).atTime(8, 0)).boot(PLACE, 2, "Oficial").open(), 2).bytes());
    assertThat(bench.sections())
        .extracting(SectionRow::election, SectionRow::votes)
        .containsExactly(
            tuple(new Election(day, 1), 3), tuple(new Election(day.plusDays(21), 2), 2));
  }

  @Test
  void aPaperCountHasAnUnknownNumberOfVotes() throws IOException {
    byte[] log =
        new BallotBox(new Random(1), "UE2020", MORNING)
            .line("SA", "Iniciando aplicação - 1º turno")
            .bytes();
    bench.ingest(FIRST_ROUND.replace("-log", "-logsa"), pack(Container.ZIP, log));
    assertThat(bench.sections())
        .extracting(SectionRow::status, SectionRow::votes)
        .containsExactly(tuple(SectionRow.Status.PAPER_COUNT, null));
  }
}
