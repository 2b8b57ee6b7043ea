/** The command line. A command parses its options, makes one call, and prints. */
@NullMarked
package org.urnalake.ops.cli;

import org.jspecify.annotations.NullMarked;
