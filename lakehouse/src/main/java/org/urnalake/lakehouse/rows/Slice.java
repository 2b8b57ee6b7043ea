package org.urnalake.lakehouse.rows;

import org.urnalake.lakehouse.table.Partition;

/** Neighbouring rows of one partition, from {@code from} up to but not including {@code to}. */
public record Slice(Partition partition, Rows rows, int from, int to) {}
