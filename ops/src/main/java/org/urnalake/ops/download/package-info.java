/** Fetching the TSE's zips. */
@NullMarked
package org.urnalake.ops.download;

import org.jspecify.annotations.NullMarked;
