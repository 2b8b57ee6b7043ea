package org.urnalake.ingest.election;

import static java.util.Comparator.comparingInt;

import java.util.Comparator;
import java.util.List;
import org.urnalake.lakehouse.parquet.SortKey;
import org.urnalake.lakehouse.rows.Describe;

/** A polling section, in whichever election. */
public record Place(
    @Describe("The TSE's code for the municipality, which is not IBGE's.") int municipality,
    @Describe("The electoral zone. Zones span municipalities.") int zone,
    @Describe("The section's number in its zone.") int section)
    implements Comparable<Place> {
  public static final List<String> COLUMNS = List.of("municipality", "zone", "section");

  private static final Comparator<Place> ORDER =
      comparingInt(Place::municipality)
          .thenComparingInt(Place::zone)
          .thenComparingInt(Place::section);

  public static Place of(SortKey key) {
    return new Place((int) key.part(0), (int) key.part(1), (int) key.part(2));
  }

  public SortKey key() {
    return new SortKey(municipality, zone, section);
  }

  @Override
  public int compareTo(Place other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return "municipality " + municipality + ", zone " + zone + ", section " + section;
  }
}
