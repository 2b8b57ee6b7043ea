package org.urnalake.ingest.count;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Kind;
import org.urnalake.ingest.log.Log;

/** Which section and election each line of one log belongs to. */
public record Attribution(List<Stretch> stretches, Election first, Election second) {
  /** How long before the first round, and after the second, a sane clock's lines can be dated. */
  private static final int SEASON_DAYS = 120;

  /** Attributes a log, given what its package's name says, if it has the TSE's. */
  public static Attribution of(Log log, @Nullable Place named, @Nullable Integer pollCode) {
    Optional<Election> poll = ElectionYear.ofPoll(pollCode);
    Optional<ElectionYear> calendar =
        poll.isPresent()
            ? ElectionYear.of(poll.get().electionDate().getYear())
            : calendarByLines(log);
    if (calendar.isEmpty()) {
      return offCalendar(log, Declarations.read(log, named, Integer.MAX_VALUE));
    }
    Election first = calendar.get().first();
    Election second = calendar.get().second();
    List<Stretch> stretches = Declarations.read(log, named, first.day() + 1);
    boolean runoff =
        poll.filter(second::equals).isPresent()
            || stretches.stream().anyMatch(stretch -> stretch.round() == 2)
            || votes(log, 0, log.size()).anyMatch(day -> day == second.day());
    return new Attribution(
        runoff ? withLateMachinesInRunoff(log, stretches, first, second) : stretches,
        first,
        second);
  }

  /** The section of a package that has no TSE name: the last that its top log declares. */
  public static @Nullable Place lastDeclared(Log log) {
    return Declarations.read(log, null, Integer.MAX_VALUE).stream()
        .map(Stretch::place)
        .filter(Objects::nonNull)
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  public Election election(Stretch stretch) {
    return stretch.round() == 1 ? first : second;
  }

  /** Whether the machine says that it is simulating or training, and never votes otherwise. */
  public static boolean isRehearsal(Log log) {
    if (IntStream.of(log.landmarks()).noneMatch(line -> log.message(line).rehearsal())) {
      return false;
    }
    List<Stretch> stretches = Declarations.read(log, null, Integer.MAX_VALUE);
    return !stretches.get(stretches.size() - 1).official()
        && stretches.stream()
            .noneMatch(
                stretch ->
                    stretch.official()
                        && votes(log, stretch.from(), stretch.to()).findAny().isPresent());
  }

  /** The regular election of the lines' most common year, unless the votes are on other days. */
  private static Optional<ElectionYear> calendarByLines(Log log) {
    Map<Integer, Long> linesByYear = new TreeMap<>();
    tally(IntStream.of(log.days()).limit(log.size()))
        .forEach(
            (day, lines) ->
                linesByYear.merge(LocalDate.ofEpochDay(day).getYear(), lines, Long::sum));
    Set<Integer> voteDays = tally(votes(log, 0, log.size())).keySet();
    for (int day : voteDays) {
      Optional<ElectionYear> year = ElectionYear.of(LocalDate.ofEpochDay(day).getYear());
      if (year.filter(known -> known.first().day() == day || known.second().day() == day)
          .isPresent()) {
        return year;
      }
    }
    return commonest(linesByYear)
        .filter(
            year -> voteDays.stream().noneMatch(day -> LocalDate.ofEpochDay(day).getYear() == year))
        .flatMap(ElectionYear::of);
  }

  /** A machine that wrote nothing until the first round was over had no part in it. */
  private static List<Stretch> withLateMachinesInRunoff(
      Log log, List<Stretch> stretches, Election first, Election second) {
    Set<String> early = new HashSet<>();
    Set<String> late = new HashSet<>();
    for (Stretch stretch : stretches) {
      String device = stretch.machine().device();
      if (!early.contains(device)) {
        Arrays.stream(log.days(), stretch.from(), stretch.to())
            .filter(day -> day > first.day() - SEASON_DAYS && day < second.day() + SEASON_DAYS)
            .min()
            .ifPresent(day -> (day <= first.day() ? early : late).add(device));
      }
    }
    late.removeAll(early);
    return stretches.stream()
        .map(stretch -> late.contains(stretch.machine().device()) ? stretch.inRunoff() : stretch)
        .toList();
  }

  /** Each round is dated by its votes. Lines before a runoff with no votes of their own join it. */
  private static Attribution offCalendar(Log log, List<Stretch> stretches) {
    Optional<Integer> first = voteDay(log, stretches, 1);
    Optional<Integer> second = voteDay(log, stretches, 2);
    int lastDay =
        IntStream.of(log.days())
            .limit(log.size())
            .filter(day -> day != Log.NO_DAY)
            .reduce((earlier, later) -> later)
            .orElse(0);
    boolean onlyRunoff =
        first.isEmpty() && stretches.stream().anyMatch(stretch -> stretch.round() == 2);
    Election runoff = new Election(LocalDate.ofEpochDay(second.orElse(lastDay)), 2);
    Election opening = new Election(LocalDate.ofEpochDay(first.orElse(lastDay)), 1);
    return new Attribution(
        onlyRunoff ? stretches.stream().map(Stretch::inRunoff).toList() : stretches,
        opening,
        first.isPresent() && opening.day() == runoff.day() ? opening : runoff);
  }

  private static Optional<Integer> voteDay(Log log, List<Stretch> stretches, int round) {
    return commonest(
        tally(
            stretches.stream()
                .filter(stretch -> stretch.round() == round)
                .flatMapToInt(stretch -> votes(log, stretch.from(), stretch.to()))));
  }

  /** The day of each computed line. */
  private static IntStream votes(Log log, int from, int to) {
    return IntStream.range(from, to)
        .filter(line -> log.kind(line) == Kind.VOTE_COMPUTED)
        .map(line -> log.days()[line]);
  }

  private static Map<Integer, Long> tally(IntStream days) {
    return days.filter(day -> day != Log.NO_DAY)
        .boxed()
        .collect(groupingBy(day -> day, TreeMap::new, counting()));
  }

  private static Optional<Integer> commonest(Map<Integer, Long> counts) {
    return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }
}
