/** Finds the input among files, folders and state zips, and unpacks packages in memory. */
@NullMarked
package org.urnalake.ingest.source;

import org.jspecify.annotations.NullMarked;
