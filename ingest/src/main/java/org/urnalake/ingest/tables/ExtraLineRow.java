package org.urnalake.ingest.tables;

import org.urnalake.ingest.count.Counted;
import org.urnalake.ingest.election.Place;
import org.urnalake.lakehouse.rows.Describe;

/** A row of {@code extra_lines}, under the section whose package held the line. */
public record ExtraLineRow(
    Place place,
    LineRef source,
    @Describe("unreadable, or other_section.") Counted.Fate reason,
    @Describe("The whole line, with personal data masked.") String text) {}
