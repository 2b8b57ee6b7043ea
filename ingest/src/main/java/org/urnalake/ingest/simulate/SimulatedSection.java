package org.urnalake.ingest.simulate;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.States;

/** One made-up section's election: morning queues, failed fingers, and now and then a crash. */
public final class SimulatedSection {
  private static final List<String> MODELS =
      List.of("UE2013", "UE2015", "UE2020", "UE2020", "UE2022");
  private static final List<String> GENERAL =
      List.of("Deputado Federal", "Deputado Estadual", "Senador", "Governador", "Presidente");

  /**
   * The truth about one round.
   *
   * @param turnout one more than {@code votes} if the machine died between storing and logging one
   * @param logSize where the round's published log ends
   */
  public record Round(
      Election election, int votes, int turnout, LocalDateTime closed, int logSize) {}

  private final Random random;
  private final Place place;
  private final int offset;
  private final int voters;

  /** Makes each state's voters a little slower, and their fingers harder to read, or not. */
  private final int quirk;

  private final BallotBox box;
  private final List<Round> rounds = new ArrayList<>();

  public SimulatedSection(long seed, ElectionYear year, String uf, Place place, int meanVoters) {
    this.random = new Random(new SplittableRandom(seed * 1_000_003 + place.hashCode()).nextLong());
    this.place = place;
    this.quirk = Math.floorMod(uf.hashCode() * 7, 17);
    this.offset = States.hoursFromBrasilia(uf, place.municipality());
    this.voters = Math.max(1, (int) (meanVoters * random.nextDouble(0.7, 1.3)));
    this.box =
        new BallotBox(
            random,
            MODELS.get(random.nextInt(MODELS.size())),
            year.first().electionDate().minusDays(9).atTime(10, 0));
    box.load(uf, place);
    boolean municipal = year.year() % 4 == 0;
    vote(year.first(), municipal ? List.of("Vereador", "Prefeito") : GENERAL);
    vote(year.second(), municipal ? List.of("Prefeito") : GENERAL.subList(3, 5));
  }

  private void vote(Election election, List<String> offices) {
    LocalDateTime opening = election.electionDate().atTime(8 + offset, 0);
    box.at(opening.minusMinutes(50))
        .boot(place, election.round(), "Oficial")
        .at(opening.plusSeconds(1))
        .open();
    int crashAt = place.section() % 16 == 3 ? random.nextInt(voters) : -1;
    int votes = 0;
    int unlogged = 0;
    // Squaring a part of the arrivals piles them up at the opening.
    double[] arrivals =
        random
            .doubles(voters)
            .map(share -> random.nextInt(3) == 0 ? share * share : share)
            .sorted()
            .toArray();
    for (int voter = 0; voter < voters; voter++) {
      LocalDateTime arrival = opening.plusSeconds((long) (arrivals[voter] * 9 * 3600));
      box.at(arrival.isAfter(box.clock()) ? arrival : box.clock()).after(random.nextInt(5, 25));
      int luck = random.nextInt(94 + quirk);
      box.identify(
          random.nextInt(12) > 0,
          luck < 62 ? 0 : luck < 78 ? 1 : luck < 86 ? 2 : luck < 90 ? 3 : 4);
      if (voter == crashAt) {
        unlogged = place.section() % 32 == 3 ? 1 : 0;
        box.choose(offices.subList(0, unlogged * offices.size()))
            .after(300)
            .boot(place, election.round(), "Oficial")
            .open();
      } else if (random.nextInt(1500) == 0) {
        box.after(90).vota("Eleitor foi suspenso e não confirmou nenhum voto").idle();
      } else {
        box.after(quirk).choose(offices).compute();
        votes++;
      }
    }
    LocalDateTime closing = opening.plusHours(9);
    box.at(closing.isAfter(box.clock()) ? closing : box.clock()).after(60).close();
    rounds.add(new Round(election, votes, votes + unlogged, box.clock(), box.bytes().length));
  }

  public Place place() {
    return place;
  }

  public int registered() {
    return voters * 5 / 4 + 1;
  }

  public Round round(int round) {
    return rounds.get(round - 1);
  }

  /** The log published after a round. The second's begins with the whole first. */
  public byte[] log(int round) {
    return Arrays.copyOf(box.bytes(), round(round).logSize);
  }
}
