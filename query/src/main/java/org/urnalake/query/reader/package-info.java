/** The two ways in which DuckDB reads a Delta table. */
@NullMarked
package org.urnalake.query.reader;

import org.jspecify.annotations.NullMarked;
