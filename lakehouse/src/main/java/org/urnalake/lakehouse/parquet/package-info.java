/** Data files: whole columns at a time to and from Parquet. */
@NullMarked
package org.urnalake.lakehouse.parquet;

import org.jspecify.annotations.NullMarked;
