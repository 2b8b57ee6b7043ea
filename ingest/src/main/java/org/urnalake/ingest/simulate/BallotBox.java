package org.urnalake.ingest.simulate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.urnalake.ingest.election.Place;

/** Writes the log of one made-up machine, a step at a time. */
public final class BallotBox {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("dd/MM/uuuu ", Locale.ROOT);
  private static final String[] FINGERS = {
    "Polegar direito", "Polegar esquerdo", "Indicador direito"
  };

  private final StringBuilder text = new StringBuilder();
  private final Random random;
  private final String device;
  private final String model;
  private final boolean before2024;
  private LocalDateTime clock;
  private LocalDate writtenDate = LocalDate.MIN;
  private String date = "";

  public BallotBox(Random random, String model, LocalDateTime clock) {
    this.random = random;
    this.model = model;
    this.clock = clock;
    this.device =
        model.compareTo("UE2020") < 0 ? "67305985" : "0" + random.nextInt(2_000_000, 2_300_000);
    this.before2024 = clock.getYear() < 2024;
  }

  public LocalDateTime clock() {
    return clock;
  }

  public BallotBox at(LocalDateTime time) {
    clock = time;
    return this;
  }

  public BallotBox after(int seconds) {
    return at(clock.plusSeconds(seconds));
  }

  public BallotBox line(String app, String message) {
    if (!clock.toLocalDate().equals(writtenDate)) {
      writtenDate = clock.toLocalDate();
      date = DATE.format(writtenDate);
    }
    text.append(date).append(clock.toLocalTime()).append(clock.getSecond() == 0 ? ":00" : "");
    text.append(message.startsWith("Tecla indevida") ? "\tALERTA\t" : "\tINFO\t").append(device);
    text.append('\t').append(app).append('\t').append(message).append('\t');
    text.append(HexFormat.of().withUpperCase().toHexDigits(random.nextLong())).append('\n');
    return this;
  }

  public BallotBox vota(String message) {
    return line("VOTA", message);
  }

  /** The load, days before the election. */
  public BallotBox load(String uf, Place place) {
    line("LOGD", "Início das operações do logd").line("SCUE", "Dados simulados pelo urnalake");
    after(9)
        .line(
            "SCUE",
            "Verificação de assinatura de dado por etapa [1] - [/dsk/fe/estatico/o00546"
                + uf.toLowerCase(Locale.ROOT)
                + "-ce.vsc] - [SUCESSO]");
    line("SCUE", "Mídia de carga gerada pelo usuário: " + voterNumber());
    declare("SCUE", place).line("SCUE", "Local de Votação: " + (1000 + place.section() / 8));
    String code = random.ints(8, 100, 1000).mapToObj(Integer::toString).collect(joining("."));
    return after(40)
        .line("SCUE", "Código de carga " + code + " gravado na tabela de correspondência");
  }

  public BallotBox boot(Place place, int round, String phase) {
    line("LOGD", "Início das operações do logd");
    after(30)
        .line(
            "GAP",
            "Iniciando aplicação - "
                + (clock.getYear() < 2026 ? phase + " - " : "")
                + round
                + "º turno");
    line("GAP", "Identificação do Modelo de Urna: " + model);
    line("GAP", "Turno da UE: " + round + "º turno").line("GAP", "Fase da UE: " + phase);
    return after(2)
        .declare("GAP", place)
        .after(20)
        .vota("Mesário " + voterNumber() + " registrado");
  }

  private BallotBox declare(String app, Place place) {
    return line(app, String.format(Locale.ROOT, "Município: %05d", place.municipality()))
        .line(app, String.format(Locale.ROOT, "Zona Eleitoral: %04d", place.zone()))
        .line(app, String.format(Locale.ROOT, "Seção Eleitoral: %04d", place.section()));
  }

  public BallotBox open() {
    return vota("Urna pronta para receber votos").idle();
  }

  public BallotBox idle() {
    return vota("Aguardando digitação do " + (before2024 ? "título" : "identificador do eleitor"));
  }

  /**
   * A voter's number and finger, up to the enabling. Four failed attempts end in a manual release.
   */
  public BallotBox identify(boolean hasBiometrics, int failedAttempts) {
    vota((before2024 ? "Título" : "Identificador do eleitor") + " digitado pelo mesário");
    if (!hasBiometrics) {
      after(random.nextInt(4, 15)).vota("O eleitor não possui biometria");
    }
    for (int attempt = 1; hasBiometrics && attempt <= Math.min(4, failedAttempts + 1); attempt++) {
      String count = ". Tentativa [" + attempt + "] de [4]";
      after(random.nextInt(1, 5)).vota("Solicita digital" + count);
      after(random.nextInt(2, 9)).vota("Capturada a digital" + count);
      if (attempt <= failedAttempts) {
        vota(
            "Digital capturada não corresponde a digital do eleitor: Polegar Direito [score "
                + random.nextInt(12)
                + "], Polegar Esquerdo [score "
                + random.nextInt(12)
                + "]");
      } else {
        vota(
            "Dedo reconhecido e o score para habilitá-lo. "
                + FINGERS[random.nextInt(FINGERS.length)]
                + " - Score ["
                + random.nextInt(20, 120)
                + "]");
        vota("Tipo de habilitação do eleitor [biométrica]");
      }
    }
    if (hasBiometrics && failedAttempts >= 4) {
      after(3).vota("Solicitação de dado pessoal do eleitor para habilitação manual");
      after(random.nextInt(5, 20)).vota("Solicita digital do mesário");
      after(4)
          .vota("Biometria do mesário " + voterNumber() + " encontrada nos arquivos coletados (1)");
    }
    return vota("Eleitor foi habilitado");
  }

  public BallotBox choose(List<String> offices) {
    double pace = Math.exp(random.nextGaussian(2.2, 0.45));
    for (String office : offices) {
      if (random.nextInt(8) == 0) {
        after(2)
            .vota(
                random.nextInt(12) == 0
                    ? "Eleitor corrigiu na tela de confirmação de candidato"
                    : "Tecla indevida pressionada");
      }
      after(2 + (int) (pace * random.nextDouble(0.5, 1.5)))
          .vota("Voto confirmado para [" + office + "]");
    }
    return this;
  }

  public BallotBox compute() {
    return after(1).vota("O voto do eleitor foi computado").idle();
  }

  public BallotBox close() {
    return vota("Procedimento de encerramento confirmado")
        .after(200)
        .line("INITJE", "Urna desligada pela chave");
  }

  private String voterNumber() {
    return Long.toString(random.nextLong(990_000_000_000L, 991_000_000_000L));
  }

  /** The log so far, as the TSE would publish it. */
  public byte[] bytes() {
    return text.toString().getBytes(ISO_8859_1);
  }
}
