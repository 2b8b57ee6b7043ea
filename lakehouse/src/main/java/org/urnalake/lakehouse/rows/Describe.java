package org.urnalake.lakehouse.rows;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says what a record's component means as a column; see {@link RecordTable}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Describe {
  /** The column's description; on a nested record, words that go before each of its own. */
  String value();

  /** On a nested record, whether the component's name goes before its columns' names. */
  boolean prefix() default false;
}
