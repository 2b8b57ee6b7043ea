/** What a table is: its columns, its partitions and its data files. */
@NullMarked
package org.urnalake.lakehouse.table;

import org.jspecify.annotations.NullMarked;
