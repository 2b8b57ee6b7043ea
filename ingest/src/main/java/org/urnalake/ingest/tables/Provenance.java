package org.urnalake.ingest.tables;

import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.Describe;

/** The file that something came from. */
public record Provenance(
    @Describe("The file that was read: a state zip, or the file itself.") String source,
    @Describe("The name of the package, tally or unpacked log.") String packageName,
    @Describe("That file's SHA-256, once any gzip or conversion to Unicode is undone.")
        @Nullable String packageSha256,
    @Describe("That file's size in bytes.") @Nullable Long packageSize) {}
