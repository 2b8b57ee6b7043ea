package org.urnalake.ingest.load;

import java.util.List;
import java.util.Map;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.tables.SectionRow;
import org.urnalake.lakehouse.table.DataFile;

/**
 * What a worker hands to the commit.
 *
 * @param files by table
 * @param sections what the batch's logs or tallies say; the commit adds what the lake knew
 */
record Batch(
    int places,
    Map<String, List<DataFile>> files,
    List<SectionRow> sections,
    List<Rejection> rejections,
    Totals totals) {
  /** The most sections in one. */
  static final int SIZE = 500;
}
