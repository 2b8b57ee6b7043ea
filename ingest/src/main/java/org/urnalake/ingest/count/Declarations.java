package org.urnalake.ingest.count;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Kind;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.Message;

/** Cuts a log into stretches by what its machines declare. Dates play no part in it. */
final class Declarations {

  private final @Nullable Place named;
  private final Map<String, State> machines = new HashMap<>();
  private final List<Stretch> stretches = new ArrayList<>();
  private State current = new State("");
  private int start;

  private Declarations(@Nullable Place named) {
    this.named = named;
  }

  /**
   * Lines that no declaration comes before, or only {@code 0000}, go to the section that their
   * machine declares next, else to the {@code named} one.
   *
   * @param runoffFrom a machine's second round begins when it declares it, or at a line that merely
   *     mentions it on or after this day
   */
  static List<Stretch> read(Log log, @Nullable Place named, int runoffFrom) {
    return new Declarations(named).cut(log, runoffFrom);
  }

  private List<Stretch> cut(Log log, int runoffFrom) {
    for (int line : log.landmarks()) {
      if (log.isReadable(line) && isSelfIntroduction(log.kind(line))) {
        State machine = machines.computeIfAbsent(log.origin(line).device(), State::new);
        current = machines.size() == 1 ? machine : current;
      }
    }
    for (int line : log.landmarks()) {
      if (log.isReadable(line)) {
        follow(log.origin(line).device(), line);
      }
      Message message = log.message(line);
      if (message.secondRound()
          && current.round == 1
          && (declaresRound(message.kind()) || log.days()[line] >= runoffFrom)) {
        endStretch(line);
        current.round = 2;
      }
      if (message.kind().isDeclaration() && message.kind() != Kind.STATE_SIGNATURE_CHECKED) {
        endStretch(line);
        declare(message);
      }
    }
    endStretch(log.size());
    machines.put(current.device, current);
    for (State machine : machines.values()) {
      settle(machine, named);
    }
    return stretches;
  }

  private static boolean isSelfIntroduction(Kind kind) {
    return kind == Kind.SECTION_DECLARED || kind == Kind.MACHINE_STARTED;
  }

  private static boolean declaresRound(Kind kind) {
    return kind == Kind.ROUND_DECLARED || kind == Kind.APPLICATION_STARTED;
  }

  /** A number that never introduces itself is a damaged one, and no change of machine. */
  private void follow(String device, int line) {
    State machine = machines.get(device);
    if (machine != null && !machine.equals(current)) {
      endStretch(line);

      current = machine;
    } else if (current.device.isEmpty()) {
      current.device = device;
    }
  }

  private void declare(Message message) {
    State machine = current;
    switch (message.kind()) {
      case MACHINE_STARTED -> machine.phaseDeclared = false;
      case MUNICIPALITY_DECLARED -> machine.municipality = message.number();
      case ZONE_DECLARED -> machine.zone = message.number();
      case SECTION_DECLARED -> declareSection(message.number());
      case POLLING_PLACE_DECLARED -> machine.pollingPlace = message.number();
      case MODEL_DECLARED -> machine.model = message.argument();
      case LOAD_CODE_DECLARED -> machine.loadCode = message.argument();
      case PHASE_DECLARED -> {
        machine.official = !message.rehearsal();
        machine.phaseDeclared = true;
      }
      case APPLICATION_STARTED -> {
        boolean rehearsal = message.rehearsal();
        if (!machine.phaseDeclared && (rehearsal || message.argument().contains("Oficial"))) {
          machine.official = !rehearsal;
        }
      }
      default -> {}
    }
  }

  private void declareSection(int section) {
    State machine = current;
    int municipality =
        machine.municipality == 0 && named != null ? named.municipality() : machine.municipality;
    int zone = machine.zone == 0 && named != null ? named.zone() : machine.zone;
    machine.reserve = section == 0;
    machine.place =
        section == 0 || municipality == 0 || zone == 0
            ? null
            : new Place(municipality, zone, section);
    if (machine.place != null) {
      settle(machine, machine.place);
    }
  }

  private void endStretch(int end) {
    if (end > start) {
      State state = current;
      if (state.place == null) {
        state.unsettled.add(stretches.size());
      }
      stretches.add(
          new Stretch(
              start,
              end,
              state.place,
              state.round,
              state.official,
              state.reserve,
              new Stretch.Machine(state.device, state.loadCode, state.model, state.pollingPlace)));
      start = end;
    }
  }

  private void settle(State machine, @Nullable Place place) {
    for (int index : machine.unsettled) {
      stretches.set(index, stretches.get(index).at(place));
    }
    machine.unsettled.clear();
  }

  /** What one machine has declared so far. */
  private static final class State {
    final List<Integer> unsettled = new ArrayList<>();
    String device;
    int municipality;
    int zone;
    int round = 1;

    boolean official = true;
    boolean phaseDeclared;
    boolean reserve;
    @Nullable Place place;
    @Nullable Integer pollingPlace;
    @Nullable String model;
    @Nullable String loadCode;

    State(String device) {
      this.device = device;
    }
  }
}
