/** The interactive SQL shell. */
@NullMarked
package org.urnalake.ops.shell;

import org.jspecify.annotations.NullMarked;
