package org.urnalake.ingest.tables;

import org.urnalake.lakehouse.rows.Describe;

/** A line of a log. */
public record LineRef(
    @Describe("The log: the first 8 bytes of its SHA-256.") long logId,
    @Describe("The line's number in that log, from 1.") int line) {}
