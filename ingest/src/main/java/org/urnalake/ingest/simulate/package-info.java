/** A seeded simulator that writes files shaped like the TSE's. None of it is real data. */
@NullMarked
package org.urnalake.ingest.simulate;

import org.jspecify.annotations.NullMarked;
