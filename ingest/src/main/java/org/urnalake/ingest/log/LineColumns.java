package org.urnalake.ingest.log;

import java.util.function.IntFunction;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Runs;
import org.urnalake.lakehouse.rows.TextVector;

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
    kinds = number -> lexicon.kind(number).label();
    messages = number -> lexicon.message(number).mask().text();
  }

  public boolean serves(Log log) {
    return lexicon.equals(log.lexicon());
  }

  /** Fills the columns that a line's own text gives. */
  public void append(Rows rows, Log log, int from, int to) {
    NumberVector date = rows.numbers("local_date");
    for (int start = from, end; start < to; start = end) {
      end = Runs.end(log.days(), start, to);
      date.repeat(log.days()[start], end - start);
    }
    rows.numbers("second_of_day").addAll(log.seconds(), from, to);
    TextVector level = rows.texts("level");
    TextVector device = rows.texts("device");
    TextVector app = rows.texts("app");
    int[] origins = log.origins();
    for (int start = from, end; start < to; start = end) {
      end = Runs.end(origins, start, to);
      level.repeat(levels, origins[start], end - start);
      device.repeat(devices, origins[start], end - start);
      app.repeat(apps, origins[start], end - start);
    }
    rows.texts("kind").addAll(kinds, log.messages(), from, to);
    rows.texts("message").addAll(messages, log.messages(), from, to);
    rows.numbers("mac").addAll(log.macs(), from, to);
  }
}
