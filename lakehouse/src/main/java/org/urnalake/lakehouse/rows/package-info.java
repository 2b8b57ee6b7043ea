/** Rows in memory, column by column, and their mapping to Java records. */
@NullMarked
package org.urnalake.lakehouse.rows;

import org.jspecify.annotations.NullMarked;
