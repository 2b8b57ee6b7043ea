/** The one door to a lake's files. */
@NullMarked
package org.urnalake.lakehouse.storage;

import org.jspecify.annotations.NullMarked;
