package org.urnalake.ingest.load;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.urnalake.ingest.count.Ledger;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.tables.StoredLogs;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;

/** Derives the tables again from the stored logs, under today's rules, as one new version. */
public record Rebuild(int threads, Progress progress) {
  public Totals run(LakeWriter writer) throws IOException {
    Snapshot snapshot = writer.snapshot();
    List<Place> places = StoredLogs.places(snapshot);
    progress.expected(places.size());
    List<Batch> batches =
        SectionLoader.inBatches(
            snapshot,
            threads,
            places,
            (loader, place) -> {
              loader.rebuild(place);
              progress.advanced(1);
            },
            batch -> batch);
    Map<String, String> parameters =
        Map.of("mode", "Overwrite", "rulesVersion", Integer.toString(Ledger.RULES_VERSION));
    new Publisher(writer, Operation.Kind.REBUILD, parameters)
        .replace(batches, new KnownFiles(snapshot).rejections());
    Totals totals = new Totals();
    batches.forEach(batch -> totals.add(batch.totals()));
    return totals;
  }
}
