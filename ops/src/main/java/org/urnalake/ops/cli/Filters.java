package org.urnalake.ops.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.SectionFilter;
import picocli.CommandLine.Option;

/** The options that choose sections. */
final class Filters {
  @Option(
      names = "--year",
      paramLabel = "Y",
      order = 10,
      description = "Only this year's elections.")
  @Nullable Integer year;

  @Option(
      names = "--round",
      paramLabel = "R",
      order = 11,
      converter = Values.Round.class,
      description = "Only round 1 or 2.")
  @Nullable Integer round;

  @Option(
      names = "--uf",
      paramLabel = "UF",
      order = 12,
      converter = Values.State.class,
      description = "Only this state; ZZ is abroad.")
  @Nullable String uf;

  @Option(
      names = "--municipality",
      paramLabel = "M",
      order = 13,
      description = "Only this municipality, by the TSE's code.")
  @Nullable Integer municipality;

  @Option(names = "--zone", paramLabel = "Z", order = 14, description = "Only this zone.")
  @Nullable Integer zone;

  @Option(names = "--section", paramLabel = "S", order = 15, description = "Only this section.")
  @Nullable Integer section;

  SectionFilter sections() {
    return new SectionFilter(year, round, uf, municipality, zone, section);
  }

  /** The filters that were given, by name. */
  Map<String, Object> given() {
    Map<String, Object> given = new LinkedHashMap<>();
    List<@Nullable Object> values = Arrays.asList(year, round, uf, municipality, zone, section);
    List<String> names = List.of("year", "round", "uf", "municipality", "zone", "section");
    for (int i = 0; i < names.size(); i++) {
      Object value = values.get(i);
      if (value != null) {
        given.put(names.get(i), value);
      }
    }
    return given;
  }
}
