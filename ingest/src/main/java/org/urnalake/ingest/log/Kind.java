package org.urnalake.ingest.log;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a message means. In lower case, these are the stable values of {@code events.kind}. A
 * pattern must match the whole message, and its group, if it has one, is the message's argument.
 */
public enum Kind {
  VOTE_COMPUTED("O voto do eleitor foi computado"),
  AWAITING_VOTER("Aguardando digitação do (?:título|identificador do eleitor)"),
  VOTER_NUMBER_TYPED(
      "Título digitado pelo mesário", "Identificador do eleitor digitado pelo mesário"),
  FINGER_REQUESTED("Solicita digital\\. Tentativa \\[\\d+] de \\[\\d+]"),
  FINGER_MATCHED("Tipo de habilitação do eleitor \\[biométrica]"),
  VOTER_ENABLED("Eleitor foi habilitado"),
  CHOICE_CONFIRMED("Voto confirmado para \\[([^\\t]*)]"),
  WRONG_KEY("Tecla indevida pressionada"),
  CHOICE_CORRECTED("Eleitor corrigiu na tela de confirmação de candidato"),
  SUSPENDED_WITHOUT_VOTE("Eleitor foi suspenso e não confirmou nenhum voto"),
  SUSPENDED_AFTER_PARTIAL_VOTE("Eleitor votou parcialmente e em seguida foi suspenso"),
  VOTING_OPENED("Urna pronta para receber votos"),
  VOTING_CLOSED("Procedimento de encerramento confirmado"),
  MACHINE_STARTED("Início das operações do logd"),

  MUNICIPALITY_DECLARED("Município: (\\d{1,5})"),
  ZONE_DECLARED("Zona Eleitoral: (\\d{1,4})"),
  SECTION_DECLARED("Seção Eleitoral: (\\d{1,4})"),
  POLLING_PLACE_DECLARED("Local de Votação: (\\d{1,9})"),
  ROUND_DECLARED("Turno da UE: [12]º turno"),
  PHASE_DECLARED("Fase da UE: ([^\\t]+)"),
  MODEL_DECLARED("Identificação do Modelo de Urna: ([^\\t]+)"),
  LOAD_CODE_DECLARED("Código de carga ([\\d.]+)[^\\t]*"),
  APPLICATION_STARTED("Iniciando aplicação([^\\t]*)"),
  STATE_SIGNATURE_CHECKED(
      "Verificação de assinatura [^\\t]*/[ost]\\d{5}(?!br)([a-z]{2})[-\\d][^\\t]*"),
  SIMULATION_DECLARED("Dados simulados pelo urnalake"),

  FINGER_CAPTURED("Capturada a digital\\. Tentativa .*"),
  FINGER_MISMATCHED("Digital capturada não corresponde a digital do eleitor.*"),
  FINGER_TIMED_OUT("Timeout de reconhecimento do dedo.*"),
  FINGER_SCORED("Dedo reconhecido e o score .*", "Batimento de digitais retornou .*"),
  NO_BIOMETRICS(
      "O eleitor não possui biometria", "Ano de nascimento digitado é igual ao do cadastro"),
  MANUAL_RELEASE_REQUESTED("Solicitação de dado pessoal do eleitor para habilitação manual"),
  POLL_WORKER_FINGER_REQUESTED("Solicita digital do mesário"),
  POLL_WORKER_REGISTERED("Mesário \\S+ registrado"),
  VOTER_NUMBER_INVALID("Título inválido", "Identificador do eleitor inválido"),
  VOTER_ALREADY_VOTED("O eleitor identificado já votou"),
  ENABLING_CANCELLED("Habilitação cancelada .*"),
  ABSENCE_JUSTIFIED("Justificativa recebida"),
  VOTER_IDLE("Eleitor sem atividade por .*"),
  VOTER_RESUMED("Eleitor voltou a digitar enquanto estava sendo suspenso"),
  MACHINE_SWITCHED_OFF("Urna desligada pela chave"),
  SIGNATURE_CHECKED("Verificação de assinatura .*"),
  OTHER;

  private static final Form[] FORMS =
      Stream.of(values())
          .flatMap(
              kind ->
                  Stream.of(kind.patterns.split("\n"))
                      .filter(pattern -> !pattern.isEmpty())
                      .map(pattern -> Form.of(kind, pattern)))
          .toArray(Form[]::new);

  private final String patterns;
  private final String label = name().toLowerCase(Locale.ROOT);

  Kind(String... patterns) {
    this.patterns = String.join("\n", patterns);
  }

  /** A pattern, and the plain words that it begins with, which rule out most messages at once. */
  private record Form(Kind kind, String start, Pattern pattern) {
    static Form of(Kind kind, String pattern) {
      return new Form(kind, pattern.split("[\\\\.(\\[]", 2)[0], Pattern.compile(pattern));
    }

    Match match(Matcher matched) {
      return new Match(kind, matched.groupCount() == 0 ? "" : matched.group(1));
    }
  }

  /** A kind, and what its pattern captured or else nothing. */
  record Match(Kind kind, String argument) {}

  static Match of(String message) {
    for (Form form : FORMS) {
      if (message.startsWith(form.start)) {
        Matcher matcher = form.pattern.matcher(message);
        if (matcher.matches()) {
          return form.match(matcher);
        }
      }
    }
    return retyped(message);
  }

  /** A fixed step whose spaces or letter case somebody, or a flipped bit, has changed. */
  private static Match retyped(String message) {
    String plain = message.replace('\u00A0', ' ').strip();
    String words = plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain;
    for (Form form : FORMS) {
      if (form.kind.isStep() && words.equalsIgnoreCase(form.pattern.pattern())) {
        return new Match(form.kind, "");
      }
    }
    return new Match(OTHER, "");
  }

  /** The step or declaration that stands whole somewhere in a damaged line. */
  static Match within(String line) {
    for (Form form : FORMS) {
      int start = form.kind.isStep() || form.kind.isDeclaration() ? line.indexOf(form.start) : -1;
      if (start >= 0) {
        Matcher matcher = form.pattern.matcher(line).region(start, line.length());
        if (matcher.lookingAt()
            && (matcher.groupCount() == 0 || line.startsWith("\t", matcher.end()))) {
          return form.match(matcher);
        }
      }
    }
    return new Match(OTHER, "");
  }

  public String label() {
    return label;
  }

  /** Whether it is a step in the voting that the count follows. */
  public boolean isStep() {
    return compareTo(VOTING_CLOSED) <= 0;
  }

  /** Whether a machine says something about itself. */
  public boolean isDeclaration() {
    return compareTo(MACHINE_STARTED) >= 0 && compareTo(SIMULATION_DECLARED) <= 0;
  }
}
