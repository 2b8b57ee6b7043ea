package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;

/** Turns a {@link Log} back into the TSE's bytes. Not thread-safe. */
public final class LogPrinter {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("dd/MM/uuuu ", Locale.ROOT);
  private static final int LINE_FRAME = LogParser.STAMP + LogParser.MAC + 2;

  private byte[] out = {};

  /** The last date, which most lines repeat: its day, and its first and last eight bytes. */
  private int day = Log.NO_DAY;

  private long dateHead;
  private long dateTail;

  /** Every line, each with its line feed. The bytes are valid until the next call. */
  public Chunk print(Log log) {
    int at = 0;
    for (int line = 0; line < log.size(); line++) {
      at = log.isReadable(line) ? putEvent(log, line, at) : putUnreadable(log, line, at);
      out[at++] = '\n';
    }
    return new Chunk(out, at);
  }

  private int putUnreadable(Log log, int line, int start) {
    Interner<Message> texts = log.lexicon().unreadable;
    reserve(start + texts.length(log.messages()[line]) + 1);
    return texts.copy(log.messages()[line], out, start);
  }

  private int putEvent(Log log, int line, int start) {
    Lexicon lexicon = log.lexicon();
    int origin = log.origins()[line];
    int message = log.messages()[line];
    reserve(start + LINE_FRAME + lexicon.origins.length(origin) + lexicon.messages.length(message));
    if (log.days()[line] != day) {
      changeDay(log.days()[line]);
    }
    Lanes.put(out, start, dateHead);
    Lanes.put(out, start + 3, dateTail);
    Lanes.put(out, start + LogParser.STAMP - Long.BYTES, Lanes.printTime(log.seconds()[line]));
    int at = lexicon.origins.copy(origin, out, start + LogParser.STAMP);
    at = lexicon.messages.copy(message, out, at);
    out[at++] = '\t';
    Lanes.put(out, at, Lanes.printHex(log.macs()[line] >>> 32));
    Lanes.put(out, at + Long.BYTES, Lanes.printHex(log.macs()[line]));
    return at + LogParser.MAC;
  }

  private void changeDay(int next) {
    byte[] date = DATE.format(LocalDate.ofEpochDay(next)).getBytes(US_ASCII);
    day = next;
    dateHead = Lanes.at(date, 0);
    dateTail = Lanes.at(date, 3);
  }

  private void reserve(int size) {
    if (out.length < size) {
      out = Arrays.copyOf(out, size + size / 2);
    }
  }

  /** One whole line, without its line feed or its personal data. */
  public static String masked(Log log, int line) {
    Mask message = log.message(line).mask();
    if (!log.isReadable(line)) {
      return message.text();
    }
    LogPrinter printer = new LogPrinter();
    int size = printer.putEvent(log, line, 0);
    String text = new String(printer.out, 0, size, ISO_8859_1);
    int end = size - LogParser.MAC - 1;
    return text.substring(0, end - message.original().length())
        + message.text()
        + text.substring(end);
  }
}
