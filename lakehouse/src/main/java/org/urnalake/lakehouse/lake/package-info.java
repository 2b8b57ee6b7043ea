/** The lake: tables that the journal versions together, with one writer at a time. */
@NullMarked
package org.urnalake.lakehouse.lake;

import org.jspecify.annotations.NullMarked;
