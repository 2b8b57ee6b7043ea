package org.urnalake.lakehouse.parquet;

/** The compressed bytes of some of a column's values, and how they are encoded. */
public record ColumnSize(String column, String encoding, long bytes) {}
