/**
 * What makes the lake an archive of the logs: giving them back, checking them, and sparing them.
 */
@NullMarked
package org.urnalake.ingest.archive;

import org.jspecify.annotations.NullMarked;
