/** The election tables. Each is declared once, by the record of its rows. */
@NullMarked
package org.urnalake.ingest.tables;

import org.jspecify.annotations.NullMarked;
