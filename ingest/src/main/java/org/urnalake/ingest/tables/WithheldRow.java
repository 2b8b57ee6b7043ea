package org.urnalake.ingest.tables;

import java.util.List;
import org.urnalake.ingest.election.Place;
import org.urnalake.lakehouse.rows.Describe;

/** A row of {@code withheld}. */
public record WithheldRow(
    Place place,
    LineRef source,
    @Describe("What each placeholder in the line stands for, in order.") List<String> cuts) {}
