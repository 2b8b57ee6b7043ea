/** The counting rules: whose lines are whose, which are new, and which make a vote. */
@NullMarked
package org.urnalake.ingest.count;

import org.jspecify.annotations.NullMarked;
