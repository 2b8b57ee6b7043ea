/** Any CSV as a Delta table of the lake. */
@NullMarked
package org.urnalake.query.csv;

import org.jspecify.annotations.NullMarked;
