/** The benchmark. Everything timed is a whole process, start-up included. */
@NullMarked
package org.urnalake.bench;

import org.jspecify.annotations.NullMarked;
