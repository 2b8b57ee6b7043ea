/** SQL over a lake version: its views, what a query would read, and what it may not do. */
@NullMarked
package org.urnalake.query.session;

import org.jspecify.annotations.NullMarked;
