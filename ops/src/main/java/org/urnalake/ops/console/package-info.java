/** What a command prints: rows in four formats, messages and progress. */
@NullMarked
package org.urnalake.ops.console;

import org.jspecify.annotations.NullMarked;
