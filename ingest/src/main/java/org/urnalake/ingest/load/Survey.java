package org.urnalake.ingest.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.urnalake.ingest.count.Attribution;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.source.Input;
import org.urnalake.ingest.source.Payload;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.source.Shape;
import org.urnalake.ingest.source.Unpacker;
import org.urnalake.ingest.tables.TallyRow;
import org.urnalake.ingest.tally.Tally;
import org.urnalake.ingest.tally.TallyReader;
import org.urnalake.lakehouse.storage.Workers;

/**
 * Finds each input's section, so that the work can be sorted and no two workers hold one section. A
 * log's TSE name says it; anything else must be read.
 */
final class Survey {

  private final KnownFiles known;
  private final Totals totals;
  private final SortedMap<Place, Work> work = new TreeMap<>();
  private final List<Rejection> rejections = new ArrayList<>();

  /** What reading an input told. It is applied in the inputs' order, on one thread. */
  private interface Outcome {
    void apply();
  }

  Survey(KnownFiles known, Totals totals) {
    this.known = known;
    this.totals = totals;
  }

  void examine(List<Input> inputs, int threads) throws IOException {
    Workers.share(threads, inputs, Batch.SIZE, this::examine)
        .forEach(outcomes -> outcomes.forEach(Outcome::apply));
  }

  List<Work> work() {
    return List.copyOf(work.values());
  }

  List<Rejection> rejections() {
    return rejections;
  }

  private List<Outcome> examine(Iterable<Input> inputs) throws IOException {
    List<Outcome> outcomes = new ArrayList<>();
    Unpacker unpacker = new Unpacker();
    for (Input input : inputs) {
      unpacker.renew();
      outcomes.add(examine(input, unpacker));
    }
    return outcomes;
  }

  private Outcome examine(Input input, Unpacker unpacker) throws IOException {
    TseName name = input.tseName();
    if (name != null && !name.official()) {
      return () -> totals.add(Totals.Of.REHEARSALS, 1);
    }
    if (name != null
        && (name.role() == TseName.Role.LOG || name.role() == TseName.Role.PAPER_LOG)) {
      return () -> at(name.place()).packages().add(input);
    }
    String sha256 = null;
    try {
      Payload file = unpacker.read(input);
      sha256 = file.sha256();
      if (file.shape() == Shape.TALLY) {
        Tally tally = TallyReader.read(file.bytes().copy(), name == null ? null : name.place());
        TallyRow row = new TallyRow(tally, input.uf(), input.source(), input.name(), sha256);
        return tally.official()
            ? () -> at(tally.place()).tallies().add(row)
            : () -> totals.add(Totals.Of.REHEARSALS, 1);
      }
      if (name != null) {
        return () -> at(name.place()).packages().add(input);
      }
      return known.hasPackage(sha256)
          ? () -> totals.add(Totals.Of.ALREADY_LOADED, 1)
          : placeByContent(input, unpacker.unpack(file));
    } catch (BadInput e) {
      Rejection rejection = input.rejected("", sha256, e);
      return () -> rejections.add(rejection);
    }
  }

  private Outcome placeByContent(Input input, Unpacker.Contents contents) throws BadInput {
    for (int i = contents.logs().size() - 1; i >= 0; i--) {
      Place place = Attribution.lastDeclared(contents.logs().get(i).file().log());
      if (place != null) {
        return () -> at(place).packages().add(input);
      }
    }
    if (!contents.logs().isEmpty()) {
      throw new BadInput(
          "neither its lines nor its name say which section it is for. Give it its TSE name, such"
              + " as o00406-7005002210001.logjez");
    }
    if (!contents.unreadable().isEmpty()) {
      throw contents.unreadable().values().iterator().next();
    }
    return () -> totals.add(Totals.Of.EMPTY_PACKAGES, 1);
  }

  private Work at(Place place) {
    return work.computeIfAbsent(place, Work::at);
  }
}
