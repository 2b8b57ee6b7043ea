package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Turns a {@link Log} back into the TSE's bytes. */
public final class LogPrinter {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("dd/MM/uuuu ", Locale.ROOT);
  private static final int LINE_FRAME = LogParser.STAMP + LogParser.MAC + 1;

  private LogPrinter() {}

  /** Every line, each with its line feed. */
  public static byte[] print(Log log) {
    Lexicon lexicon = log.lexicon();
    int[] origins = log.origins();
    int[] messages = log.messages();
    int size = log.size();
    for (int line = 0; line < log.size(); line++) {
      size +=
          log.isReadable(line)
              ? LINE_FRAME
                  + lexicon.origins.length(origins[line])
                  + lexicon.messages.length(messages[line])
              : lexicon.unreadable.length(messages[line]);
    }
    byte[] out = new byte[size];
    int at = 0;
    int day = Log.NO_DAY;
    byte[] date = {};
    for (int line = 0; line < log.size(); line++) {
      if (!log.isReadable(line)) {
        at = lexicon.unreadable.copy(messages[line], out, at);
        out[at++] = '\n';
        continue;
      }
      if (log.days()[line] != day) {
        day = log.days()[line];
        date = DATE.format(LocalDate.ofEpochDay(day)).getBytes(US_ASCII);
      }
      System.arraycopy(date, 0, out, at, date.length);
      int second = log.seconds()[line];
      at = putTwoDigits(out, at + date.length, second / 3600, ':');
      at = putTwoDigits(out, at, second / 60 % 60, ':');
      at = putTwoDigits(out, at, second % 60, '\t') - 1;
      at = lexicon.origins.copy(origins[line], out, at);
      at = lexicon.messages.copy(messages[line], out, at);
      out[at++] = '\t';
      Lanes.put(out, at, Lanes.printHex(log.macs()[line] >>> 32));
      Lanes.put(out, at + Long.BYTES, Lanes.printHex(log.macs()[line]));
      at += LogParser.MAC;
      out[at++] = '\n';
    }
    return out;
  }

  /** One whole line, without its line feed or its personal data. */
  public static String masked(Log log, int line) {
    Mask message = log.message(line).mask();
    if (!log.isReadable(line)) {
      return message.text();
    }
    Log one = new Log(log.lexicon(), 1);
    one.addAll(log, line, 1);
    String text = new String(print(one), ISO_8859_1);
    int end = text.length() - LogParser.MAC - 2;
    String before = text.substring(0, end - message.original().length());
    return before + message.text() + text.substring(end, text.length() - 1);
  }

  private static int putTwoDigits(byte[] out, int at, int value, char after) {
    out[at] = (byte) ('0' + value / 10);
    out[at + 1] = (byte) ('0' + value % 10);
    out[at + 2] = (byte) after;
    return at + 3;
  }
}
