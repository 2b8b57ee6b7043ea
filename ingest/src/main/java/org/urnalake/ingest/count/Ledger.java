package org.urnalake.ingest.count;

import static java.util.Comparator.comparing;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.Moment;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.States;
import org.urnalake.ingest.log.Kind;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.Message;

/**
 * Counts one section: the union of whole lines over all of its logs. Each log is read whole, so
 * that votes are assembled within it, and only what the section did not have yet comes out.
 */
public final class Ledger {
  /** Changes whenever the same logs would give other tables, so that old lakes are rebuilt. */
  public static final int RULES_VERSION = 1;

  private static final int NO_VOTER = -1;

  private static final int TYPICAL_VOTES = 500;

  private final Place place;
  private final LineIndex index;
  private final List<Long> logIds = new ArrayList<>();
  private final Map<Election, Evidence> evidence = new TreeMap<>(comparing(Election::electionDate));

  /** Of each computed line so far, its MAC and the line before it: a damaged copy keeps one. */
  private final Set<Long> voteMacs = new HashSet<>(TYPICAL_VOTES * 2);

  private final BitSet votePredecessors = new BitSet();
  private @Nullable String uf;

  /** A ledger for logs that have so many lines in all. */
  public Ledger(Place place, int lines) {
    this.index = new LineIndex(lines);
    this.place = place;
  }

  /**
   * Takes in the section's next log.
   *
   * @param pollCode from the package's name
   * @param paper whether that name says that the section was counted on paper
   */
  public Counted add(long logId, Log log, @Nullable Integer pollCode, boolean paper) {
    logIds.add(logId);
    return new Reading(log, Attribution.of(log, place, pollCode))
        .read(ElectionYear.ofPoll(pollCode), paper);
  }

  /** The state that the section's own signature checks name. */
  public @Nullable String uf() {
    return uf;
  }

  /** Receives what the logs say of the section in one election. */
  public interface Findings {
    void accept(Election election, int votes, @Nullable Integer pollingPlace, LogFacts facts);
  }

  public void report(Findings findings) {
    evidence.forEach(
        (election, found) ->
            findings.accept(
                election, found.votes(), found.pollingPlace(), found.facts(index, logIds)));
  }

  private Evidence evidence(Election election) {
    return evidence.computeIfAbsent(election, Evidence::new);
  }

  /** One pass over one log. */
  private final class Reading {
    private final Log log;
    private final Attribution attribution;
    private final int ordinal;

    /** For each line, the id of its first occurrence in the section. */
    private final int[] firsts;

    /** The id of this log's first line. */
    private final int start;

    private final List<Counted.Run> runs = new ArrayList<>();
    private final List<Counted.Cast> votes = new ArrayList<>();
    private Cycle cycle = new Cycle();
    private int voter = NO_VOTER;
    private @Nullable Evidence voterEvidence;
    private boolean simulated;

    Reading(Log log, Attribution attribution) {
      this.log = log;
      this.attribution = attribution;
      this.ordinal = index.open(log);
      this.start = index.id(ordinal, 0);
      this.firsts = new int[log.size()];
    }

    Counted read(Optional<Election> poll, boolean paper) {
      SortedSet<Election> elections = new TreeSet<>(comparing(Election::electionDate));
      int foreignLine = -1;
      for (Stretch stretch : attribution.stretches()) {
        Election election = attribution.election(stretch);
        boolean own = place.equals(stretch.place());
        sort(stretch, own, election);
        if (own) {
          elections.add(election);
          follow(stretch, election);
        } else {
          endCycle(false);
          foreignLine = foreignLine < 0 ? stretch.from() : foreignLine;
        }
      }
      endCycle(false);
      Election last = poll.orElse(elections.isEmpty() ? attribution.first() : elections.last());
      if (poll.isPresent() || !elections.isEmpty()) {
        elections.add(last);
      }
      for (Election election : elections) {
        Evidence found = evidence(election);
        if (simulated) {
          found.markSimulated();
        }
        if (paper && election.equals(last)) {
          found.markPaper();
        }
        if (foreignLine >= 0) {
          found.found(Clue.OTHER_SECTION, firsts[foreignLine]);
        }
      }

      return new Counted(
          ordinal,
          runs,
          Copies.of(index, ordinal, firsts),
          votes,
          elections.isEmpty() ? last : elections.first(),
          last);
    }

    /** Tells a stretch's new lines from its copies. */
    private void sort(Stretch stretch, boolean own, Election election) {
      index.findFirsts(stretch.from(), stretch.to(), own, firsts);
      for (int from = stretch.from(), to; from < stretch.to(); from = to) {
        to = endOfRun(from, stretch.to());
        if (isNew(from)) {
          Counted.Fate ownFate =
              log.isReadable(from) ? Counted.Fate.EVENT : Counted.Fate.UNREADABLE;
          addRun(from, to, own ? ownFate : Counted.Fate.OTHER_SECTION, election);
        }
      }
    }

    /** Where lines stop being as new, and as readable, as the first. */
    private int endOfRun(int from, int limit) {
      boolean isNew = isNew(from);
      boolean readable = log.isReadable(from);
      int line = from + 1;
      while (line < limit && isNew(line) == isNew && log.isReadable(line) == readable) {
        line++;
      }
      return line;
    }

    private void addRun(int from, int to, Counted.Fate fate, Election election) {
      Counted.Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
      if (last != null
          && last.to() == from
          && last.fate() == fate
          && last.election().equals(election)) {
        runs.set(runs.size() - 1, new Counted.Run(last.from(), to, fate, election));
      } else {
        runs.add(new Counted.Run(from, to, fate, election));
      }
      if (fate == Counted.Fate.UNREADABLE) {
        evidence(election).found(Clue.DAMAGED_LINES, firsts[from]);
      }
    }

    private boolean isNew(int line) {
      return firsts[line] == start + line;
    }

    /** Follows the voters and the machine through one of the section's own stretches. */
    private void follow(Stretch stretch, Election election) {
      Evidence found = evidence(election);
      found.stretch(stretch, firsts[stretch.to() - 1]);
      for (int line = stretch.from(); line < stretch.to(); line++) {
        if (!log.mattersToCount(line)) {
          continue;
        }
        Message message = log.message(line);
        if (message.kind().isDeclaration()) {
          declared(line, message, found);
        } else if (stretch.official() && log.isVoting(line)) {
          step(line, message, stretch.machine(), election, found);
        }
      }
    }

    private void declared(int line, Message message, Evidence found) {
      switch (message.kind()) {
        case MACHINE_STARTED -> endCycle(false);
        case LOAD_CODE_DECLARED -> found.loaded(message.argument());
        case SIMULATION_DECLARED -> simulated = true;
        case STATE_SIGNATURE_CHECKED -> uf = uf == null ? States.named(message.argument()) : uf;
        case APPLICATION_STARTED -> {
          if (log.isReadable(line) && log.origin(line).app().equals("SA")) {
            found.markPaper();
          }
        }
        default -> {}
      }
    }

    private void step(
        int line, Message message, Stretch.Machine machine, Election election, Evidence found) {
      switch (message.kind()) {
        case AWAITING_VOTER -> endCycle(false);
        case VOTING_OPENED -> {
          endCycle(false);
          found.opened(firsts[line], machine, moment(line));
        }
        case VOTING_CLOSED -> found.closed(moment(line));
        case VOTER_NUMBER_TYPED, VOTER_ENABLED -> {
          if (voter != NO_VOTER) {
            endCycle(false);
          }
          cycle.observe(log, line, message);
          voter = message.kind() == Kind.VOTER_ENABLED ? firsts[line] : NO_VOTER;
          voterEvidence = found;
        }
        case SUSPENDED_WITHOUT_VOTE -> {
          found.suspended(firsts[line]);
          endCycle(true);
        }
        case VOTE_COMPUTED -> {
          if (isFirstCopy(line) && isNew(line)) {
            Vote vote = cycle.vote(log, line);
            votes.add(new Counted.Cast(election, line, machine.model(), vote));
            found.vote(vote, machine, log.days()[line] * 86_400L + log.seconds()[line]);
          }
          endCycle(true);
        }
        default -> cycle.observe(log, line, message);
      }
    }

    private boolean isFirstCopy(int line) {
      long mac = log.macs()[line];
      boolean newMac = mac == Log.NO_MAC || voteMacs.add(mac);
      boolean telling =
          line > 0 && (log.days()[line - 1] != Log.NO_DAY || log.macs()[line - 1] != Log.NO_MAC);
      boolean newPredecessor = !telling || !votePredecessors.get(firsts[line - 1]);
      if (telling) {
        votePredecessors.set(firsts[line - 1]);
      }
      return newMac && newPredecessor;
    }

    private void endCycle(boolean resolved) {
      if (voter != NO_VOTER && voterEvidence != null) {
        if (resolved) {
          voterEvidence.resolved(voter);
        } else {
          voterEvidence.leftOpen(voter, cycle.choices());
        }
      }
      voter = NO_VOTER;
      cycle = cycle.isUntouched() ? cycle : new Cycle();
    }

    private @Nullable Moment moment(int line) {
      int day = log.days()[line];
      return day == Log.NO_DAY ? null : new Moment(LocalDate.ofEpochDay(day), log.seconds()[line]);
    }
  }
}
