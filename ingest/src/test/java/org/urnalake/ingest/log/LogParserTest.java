package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogParserTest {
  private static final String LINE =
      "02/10/2022 08:00:01\tINFO\t67305985\tVOTA\tEleitor foi habilitado\t0123456789ABCDEF";

  private static Log parse(String text) throws BadInput {
    return LogParser.parse(Chunk.of(text.getBytes(ISO_8859_1)), new Lexicon());
  }

  @Test
  void aLineGivesItsColumns() throws BadInput {
    Log log = parse(LINE + "\n");
    assertThat(LocalDate.ofEpochDay(log.days()[0])).isEqualTo("2022-10-02");
    assertThat(log.seconds()[0]).isEqualTo(8 * 3600 + 1);
    assertThat(log.macs()[0]).isEqualTo(0x0123456789ABCDEFL);
    assertThat(log.origin(0)).isEqualTo(new Origin("INFO", "67305985", "VOTA", true));
    assertThat(log.message(0).kind()).isEqualTo(Kind.VOTER_ENABLED);
  }

  @Test
  void everySecondOfADayIsReadAndPrinted() {
    for (int second = 0; second < 86_400; second++) {
      String time = LocalTime.ofSecondOfDay(second).format(DateTimeFormatter.ISO_LOCAL_TIME);
      long text = Lanes.at(time.getBytes(ISO_8859_1), 0);
      assertThat(Lanes.parseTime(text)).isEqualTo(second);
      assertThat(Lanes.printTime(second)).isEqualTo(text);
    }
  }

  @Test
  void anyByteAnywhereInALineIsPrintedBack() throws BadInput {
    Lexicon lexicon = new Lexicon();
    LogPrinter printer = new LogPrinter();
    for (int at = 0; at < LINE.length(); at++) {
      for (int value = 0; value < 256; value++) {
        byte[] bytes = (LINE + "\n" + LINE + "\n").getBytes(ISO_8859_1);
        bytes[LINE.length() + 1 + at] = (byte) value;
        assertThat(printer.print(LogParser.parse(Chunk.of(bytes), lexicon)).copy())
            .isEqualTo(bytes);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Solicita digital do mesário|POLL_WORKER_FINGER_REQUESTED",
        "MR gerada pelo computador: X|OTHER",
        "Eleitor voltou a digitar enquanto estava sendo suspenso|VOTER_RESUMED",
        "O voto do eleitor foi computado?|OTHER",
        "O VOTO do\u00A0eleitor foi computado.|VOTE_COMPUTED",
        "Identificador do eleitor digitado pelo mesário|VOTER_NUMBER_TYPED"
      })
  void lookAlikesAreToldApart(String message, Kind kind) {
    assertThat(Message.of(message, false).kind()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Mesário 123456789012 registrado|Mesário * registrado",
        "Biometria do mesário 1234p6789012 encontrada (3)|Biometria do mesário * encontrada (3)",
        "Mesário 12345678|Mesário *",
        "Novo 123456789012, 210987654321|Novo *, *",
        "CScreenMT::Write - erro 12: 0 (1,2) [ANA [X] SILVA  ]|CScreenMT::Write - erro 12: 0 (1,2)"
            + " [*]",
        "CScreenMT::Write - erro [ANA SIL|CScreenMT::Write - erro [*",
        "Mesário indagado se eleitor está votando|Mesário indagado se eleitor está votando",
        "Arquivo 0201000104102026070000-01.jez|Arquivo 0201000104102026070000-01.jez"
      })
  void personalDataIsCutAndCanBePutBack(String message, String masked) {
    Mask mask = Mask.of(message);
    assertThat(mask.text()).isEqualTo(masked.replace("*", Mask.PLACEHOLDER));
    assertThat(mask.original()).isEqualTo(message);
  }

  @Test
  void narrowingAgreesWithTheJdk() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String text =
          random
              .ints(random.nextInt(40), 0, random.nextBoolean() ? 256 : 140)
              .mapToObj(Character::toString)
              .collect(joining());
      byte[] bytes = text.getBytes(UTF_8);
      assertThat(new String(bytes, 0, Lanes.narrow(bytes, 0, bytes.length), ISO_8859_1))
          .isEqualTo(text);
      byte[] wide = (text + "€").getBytes(UTF_8);
      assertThat(Lanes.narrow(wide, 0, wide.length)).isNegative();
    }
  }

  @Test
  void limitsAreStated() {
    assertThatThrownBy(() -> parse("x".repeat(LogParser.LONGEST_LINE + 1)))
        .hasMessageContaining("65536 bytes in one line");
    assertThatThrownBy(() -> parse("\n".repeat(LogParser.MOST_LINES + 1)))
        .hasMessageContaining("2000000 lines");
  }
}
