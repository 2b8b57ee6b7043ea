package org.urnalake.ingest.simulate;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipOutputStream;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.States;
import org.urnalake.ingest.election.TseName;
import org.urnalake.lakehouse.storage.Workers;

/**
 * Writes a made-up election as the TSE's state zips.
 *
 * @param sections in each state
 * @param voters in an average section
 */
public record Simulator(long seed, int year, List<String> states, int sections, int voters) {
  /** How many sections are held in memory. */
  private static final int AT_ONCE = 500;

  public static final Simulator DEMO = new Simulator(1, 2026, States.ALL, 8, 160);

  private static final List<String> TOWNS =
      List.of("SÃO EXEMPLO", "VILA FICTÍCIA", "NOVA SIMULAÇÃO", "PORTO IMAGINÁRIO");

  /** The {@code index}th section of a state. Each municipality has two zones, and each zone two. */
  public SimulatedSection section(String uf, int index) {
    int size = Math.max(4, sections / 200);
    int town = index / size;
    int municipality = 10_000 + 3000 * States.ALL.indexOf(uf) + town;
    Place place =
        new Place(municipality, 1 + (index + size / 2) / size, 1 + index % Math.max(2 * size, 64));
    return new SimulatedSection(seed, calendar(), uf, place, voters);
  }

  /** Writes one round's zip for each state, and returns their paths. */
  public List<Path> write(Path folder, int round, int threads) throws IOException {
    Files.createDirectories(folder);
    List<Path> zips = new ArrayList<>();
    for (String uf : states) {
      Path file = folder.resolve(TseName.stateZip(year, round, uf));
      try (ZipOutputStream zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (int first = 0; first < sections; first += AT_ONCE) {
          List<Integer> some =
              IntStream.range(first, Math.min(first + AT_ONCE, sections)).boxed().toList();
          for (Map<String, byte[]> files :
              Workers.map(threads, some, index -> files(uf, section(uf, index), round))) {
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
              zip.putNextEntry(Container.entry(entry.getKey()));
              zip.write(entry.getValue());
            }
          }
        }
      }
      zips.add(file);
    }
    return zips;
  }

  /** A section's package, tally and image, under the names that the year has for them. */
  public Map<String, byte[]> files(String uf, SimulatedSection section, int round)
      throws IOException {
    Place place = section.place();
    int poll = calendar().pollCode(round);
    boolean old = year < 2024;
    String stem =
        String.format(
            Locale.ROOT,
            "o%05d%s%05d%04d%04d",
            poll,
            old ? "-" : uf.toLowerCase(Locale.ROOT),
            place.municipality(),
            place.zone(),
            place.section());
    TallyWriter tally = new TallyWriter(poll, place, section.round(round).closed());
    int town = place.municipality() % 1000;
    String name =
        TOWNS.get(town % TOWNS.size())
            + (town < TOWNS.size() ? "" : " " + (1 + town / TOWNS.size()))
            + " ("
            + uf
            + ")";
    return new TreeMap<>(
        Map.of(
            stem + (old ? ".logjez" : "-log.jez"),
                (old ? Container.SEVEN_ZIP : Container.ZIP)
                    .pack(Map.of("logd.dat", section.log(round))),
            stem + (old ? ".bu" : "-bu.dat"),
                tally.tally(section.round(round).turnout(), section.registered()),
            stem + (old ? ".imgbu" : "-imgbu.dat"), tally.image(name)));
  }

  private ElectionYear calendar() {
    return ElectionYear.of(year)
        .orElseThrow(() -> new IllegalArgumentException("no election is known in " + year));
  }
}
