package org.urnalake.lakehouse.lake;

/** A name for a version, which vacuum spares. */
public record Pin(String name, long version, String fingerprint) {}
