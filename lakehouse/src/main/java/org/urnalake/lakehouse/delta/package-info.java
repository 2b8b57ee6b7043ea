/** One table's Delta log. Only this package touches Delta Kernel. */
@NullMarked
package org.urnalake.lakehouse.delta;

import org.jspecify.annotations.NullMarked;
