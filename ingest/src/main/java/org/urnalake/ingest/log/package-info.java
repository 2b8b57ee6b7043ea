/** A log's bytes to lines and back, with each distinct message classified and masked once. */
@NullMarked
package org.urnalake.ingest.log;

import org.jspecify.annotations.NullMarked;
