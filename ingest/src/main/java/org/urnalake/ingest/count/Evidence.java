package org.urnalake.ingest.count;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;

import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.Moment;

/** Gathers one section's facts in one election. Lines are given by id, so a copy adds nothing. */
public final class Evidence {
  private final Election election;
  private final Set<Integer> suspensions = new HashSet<>();
  private final Set<Integer> openings = new HashSet<>();
  private final Set<String> machinesOpened = new HashSet<>();
  private final Set<String> devices = new HashSet<>();
  private final Set<String> loadCodes = new HashSet<>();
  private final BitSet resolvedVoters = new BitSet();

  /** For each enabled voter whose cycle a log left open, the most choices that any log shows. */
  private final SortedMap<Integer, Integer> openVoters = new TreeMap<>();

  private final EnumMap<Clue, Integer> clues = new EnumMap<>(Clue.class);
  private int votes;
  private int mostChoices;
  private int lastLine = -1;
  private long lastVoteTime = Long.MIN_VALUE;
  private boolean paper;
  private boolean simulated;
  private @Nullable String carriedLoadCode;
  private @Nullable String model;
  private @Nullable Integer pollingPlace;
  private @Nullable Moment opened;
  private @Nullable Moment closed;

  Evidence(Election election) {
    this.election = election;
  }

  void stretch(Stretch stretch, int lastId) {
    Stretch.Machine machine = stretch.machine();
    devices.add(machine.device());
    lastLine = Math.max(lastLine, lastId);
    carriedLoadCode = machine.loadCode() != null ? machine.loadCode() : carriedLoadCode;
    pollingPlace = machine.pollingPlace() != null ? machine.pollingPlace() : pollingPlace;
    model = machine.model() != null && (votes == 0 || model == null) ? machine.model() : model;
    if (stretch.reserve()) {
      found(Clue.REPLACED_MACHINE, lastId);
    }
  }

  void found(Clue clue, int id) {
    clues.putIfAbsent(clue, id);
  }

  void loaded(String code) {
    loadCodes.add(code);
  }

  void markPaper() {
    paper = true;
  }

  void markSimulated() {
    simulated = true;
  }

  void opened(int id, Stretch.Machine machine, @Nullable Moment time) {
    if (openings.add(id)) {
      machinesOpened.add(machine.identity());
    }
    if (machine.loadCode() != null) {
      loaded(machine.loadCode());
    }
    opened = preferred(opened, time, naturalOrder());
  }

  void closed(@Nullable Moment time) {
    closed = preferred(closed, time, Comparator.reverseOrder());
  }

  /** A reading on election day beats one from a wrong clock. */
  private @Nullable Moment preferred(
      @Nullable Moment one, @Nullable Moment other, Comparator<Moment> order) {
    Comparator<Moment> best = comparing(time -> !time.date().equals(election.electionDate()));
    return nullsLast(best.thenComparing(order)).compare(one, other) <= 0 ? one : other;
  }

  void suspended(int id) {
    suspensions.add(id);
  }

  void resolved(int voter) {
    resolvedVoters.set(voter);
  }

  void leftOpen(int voter, int choices) {
    openVoters.merge(voter, choices, Math::max);
  }

  void vote(Vote vote, Stretch.Machine machine, long time) {
    votes++;
    mostChoices = Math.max(mostChoices, vote.offices().size());
    if (time >= lastVoteTime && machine.model() != null) {
      lastVoteTime = time;
      model = machine.model();
    }
  }

  public int votes() {
    return votes;
  }

  public @Nullable Integer pollingPlace() {
    return pollingPlace;
  }

  LogFacts facts(LineIndex index, List<Long> logIds) {
    openVoters.keySet().removeIf(resolvedVoters::get);
    EnumMap<Clue, Integer> all = new EnumMap<>(clues);
    openVoters.forEach(
        (voter, choices) ->
            all.putIfAbsent(
                choices > 0 && choices >= mostChoices
                    ? Clue.UNLOGGED_BALLOT
                    : Clue.INTERRUPTED_VOTER,
                voter));
    all.put(
        openings.isEmpty() && votes == 0
            ? Clue.NEVER_OPENED
            : closed == null ? Clue.NEVER_CLOSED : Clue.NOTHING,
        lastLine);
    if (machinesOpened.size() > 1) {
      all.remove(Clue.REPLACED_MACHINE);
    }
    Map.Entry<Clue, Integer> likeliest = all.entrySet().iterator().next();
    int id = likeliest.getValue();
    return new LogFacts(
        model,
        suspensions.size(),
        openVoters.size(),
        openings.size() - machinesOpened.size(),
        !loadCodes.isEmpty() ? loadCodes.size() : carriedLoadCode != null ? 1 : devices.size(),
        opened,
        closed,
        paper,
        simulated,
        likeliest.getKey(),
        id < 0 ? null : logIds.get(index.ordinal(id)),
        id < 0 ? null : index.line(id) + 1);
  }
}
