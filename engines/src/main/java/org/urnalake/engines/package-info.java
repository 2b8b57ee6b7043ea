/** Another engine's reading of a lake. */
@NullMarked
package org.urnalake.engines;

import org.jspecify.annotations.NullMarked;
