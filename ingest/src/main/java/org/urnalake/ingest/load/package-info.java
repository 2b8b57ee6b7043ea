/**
 * The parallel load. Workers turn batches of sections into data files; only the commit is central.
 */
@NullMarked
package org.urnalake.ingest.load;

import org.jspecify.annotations.NullMarked;
