/** The official tally of a section (boletim de urna), and its printed image. */
@NullMarked
package org.urnalake.ingest.tally;

import org.jspecify.annotations.NullMarked;
