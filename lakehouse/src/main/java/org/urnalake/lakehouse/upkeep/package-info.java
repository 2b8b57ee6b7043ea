/** Looking after a lake: history, optimize, vacuum, restore, verify and sizes. */
@NullMarked
package org.urnalake.lakehouse.upkeep;

import org.jspecify.annotations.NullMarked;
