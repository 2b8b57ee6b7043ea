package org.urnalake.lakehouse.table;

/** A column of a table. Any column can hold nulls. */
public record Column(String name, ColumnType type, String description) {}
