package org.urnalake.ingest.load;

import java.util.ArrayList;
import java.util.List;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.source.Input;
import org.urnalake.ingest.tables.TallyRow;

/** The input for one section, which one worker gets whole. */
record Work(Place place, List<Input> packages, List<TallyRow> tallies) {
  static Work at(Place place) {
    return new Work(place, new ArrayList<>(1), new ArrayList<>(0));
  }

  long bytes() {
    return packages.stream().mapToLong(Input::size).sum();
  }
}
