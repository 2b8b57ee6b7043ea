/** An embedded DuckDB, and the text of SQL. */
@NullMarked
package org.urnalake.query.engine;

import org.jspecify.annotations.NullMarked;
