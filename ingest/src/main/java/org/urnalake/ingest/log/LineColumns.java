package org.urnalake.ingest.log;

import java.util.function.IntFunction;
import org.urnalake.lakehouse.rows.Rows;

/** Appends readable lines to rows that have the columns of {@code events}, a column at a time. */
public final class LineColumns {
  private final Lexicon lexicon;
  private final IntFunction<String> levels;
  private final IntFunction<String> devices;
  private final IntFunction<String> apps;
  private final IntFunction<String> kinds;
  private final IntFunction<String> messages;

  public LineColumns(Lexicon lexicon) {
    this.lexicon = lexicon;
    levels = number -> lexicon.origin(number).level();
    devices = number -> lexicon.origin(number).device();
    apps = number -> lexicon.origin(number).app();
    kinds = number -> lexicon.message(number).kind().label();
    messages = number -> lexicon.message(number).mask().text();
  }

  public boolean serves(Log log) {
    return lexicon.equals(log.lexicon());
  }

  /** Fills the columns that a line's own text gives. */
  public void append(Rows rows, Log log, int from, int to) {
    rows.numbers("local_date").addAll(log.days(), from, to);
    rows.numbers("second_of_day").addAll(log.seconds(), from, to);
    rows.texts("level").addAll(levels, log.origins(), from, to);
    rows.texts("device").addAll(devices, log.origins(), from, to);
    rows.texts("app").addAll(apps, log.origins(), from, to);
    rows.texts("kind").addAll(kinds, log.messages(), from, to);
    rows.texts("message").addAll(messages, log.messages(), from, to);
    rows.numbers("mac").addAll(log.macs(), from, to);
  }
}
