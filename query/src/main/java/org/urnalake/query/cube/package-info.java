/** The cube and the timeline, computed a state at a time and kept. */
@NullMarked
package org.urnalake.query.cube;

import org.jspecify.annotations.NullMarked;
