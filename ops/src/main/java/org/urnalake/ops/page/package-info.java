/** The page where people see an election, served on loopback or written as one file. */
@NullMarked
package org.urnalake.ops.page;

import org.jspecify.annotations.NullMarked;
