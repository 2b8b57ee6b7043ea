/** Elections, places and clocks, and what the TSE's file names say of them. */
@NullMarked
package org.urnalake.ingest.election;

import org.jspecify.annotations.NullMarked;
