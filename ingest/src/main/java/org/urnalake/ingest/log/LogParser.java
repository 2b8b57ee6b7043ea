package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the TSE's bytes into a {@link Log}, making no String for a line that it has seen before.
 */
public final class LogParser {
  public static final int MOST_LINES = 2_000_000;
  public static final int LONGEST_LINE = 1 << 16;

  /** The length of {@code DD/MM/YYYY HH:MM:SS}. */
  static final int STAMP = 19;

  static final int MAC = 16;

  /** Older dates mean different days to different Parquet readers. */
  private static final int EARLIEST_YEAR = 1900;

  private static final int TYPICAL_LINE = 90;
  private static final long ZERO_TIME = Words.at("00:00:00".getBytes(US_ASCII), 0);
  private static final long TIME_COLONS = 0x0000FF0000FF0000L;
  private static final Pattern DATE = Pattern.compile("(\\d\\d)/(\\d\\d)/(\\d{4}) ");

  private final Log log;
  private final Lexicon lexicon;

  /** The last date and origin, which most lines repeat. */
  private long dateHead;

  private long dateTail;
  private int day = Log.NO_DAY;
  private byte[] originBytes = {};
  private int origin = Log.UNREADABLE;

  /** A parser that appends to a log. */
  public LogParser(Log log) {
    this.log = log;
    this.lexicon = log.lexicon();
  }

  public static Log parse(byte[] bytes, Lexicon lexicon) throws BadInput {
    Log log = new Log(lexicon, Math.min(bytes.length / TYPICAL_LINE, MOST_LINES));
    LogParser parser = new LogParser(log);
    for (int start = 0; start < bytes.length; ) {
      int end = Words.indexOf(bytes, '\n', start, bytes.length);
      if (end - start > LONGEST_LINE) {
        throw BadInput.overLimit("bytes in one line", LONGEST_LINE);
      }
      if (log.size() == MOST_LINES) {
        throw BadInput.overLimit("lines", MOST_LINES);
      }
      parser.add(bytes, start, end);
      start = end + 1;
    }
    return log;
  }

  /** Appends one line, given without its line feed. */
  public void add(String line) {
    byte[] bytes = line.getBytes(ISO_8859_1);
    add(bytes, 0, bytes.length);
  }

  private void add(byte[] bytes, int start, int end) {
    boolean fits = end - start > STAMP + MAC;
    int second = fits ? second(bytes, start) : -1;
    int date = second >= 0 ? day(bytes, start) : Log.NO_DAY;
    long high = fits ? Words.parseHex(Words.at(bytes, end - MAC)) : -1;
    long low = fits ? Words.parseHex(Words.at(bytes, end - MAC / 2)) : -1;
    boolean hasMac = (high | low) >= 0;
    long mac = hasMac ? high << 32 | low : Log.NO_MAC;
    int messageEnd = end - MAC - 1;
    if (hasMac && date != Log.NO_DAY && bytes[start + STAMP] == '\t' && bytes[messageEnd] == '\t') {
      int messageStart = readOrigin(bytes, start + STAMP + 1, messageEnd);
      if (messageStart >= 0) {
        log.add(
            date, second, origin, lexicon.messages.number(bytes, messageStart, messageEnd), mac);
        return;
      }
    }
    log.add(
        date,
        Math.max(second, 0),
        Log.UNREADABLE,
        lexicon.unreadable.number(bytes, start, end),
        mac);
  }

  /** Sets {@link #origin}, and returns where the message starts, or -1. */
  private int readOrigin(byte[] bytes, int from, int limit) {
    int end = from + originBytes.length;
    if (origin == Log.UNREADABLE
        || end >= limit
        || bytes[end] != '\t'
        || !Arrays.equals(originBytes, 0, originBytes.length, bytes, from, end)) {
      end = from - 1;
      for (int field = 0; field < 3 && end < limit; field++) {
        end = Words.indexOf(bytes, '\t', end + 1, limit);
      }
      if (end >= limit) {
        return -1;
      }
      int number = lexicon.origins.number(bytes, from, end);
      if (lexicon.origins.value(number) == null) {
        return -1;
      }
      origin = number;
      originBytes = lexicon.origins.bytes(number);
    }
    return end + 1;
  }

  private static int second(byte[] bytes, int start) {
    long digits = Words.at(bytes, start + STAMP - Long.BYTES) ^ ZERO_TIME;
    if (((digits | (digits + 0x76 * Words.ONES)) & Words.HIGH_BITS) != 0
        || (digits & TIME_COLONS) != 0) {
      return -1;
    }
    long pairs = digits * 10 + (digits >>> 8);
    int hour = (int) pairs & 0xFF;
    int minute = (int) (pairs >>> 24) & 0xFF;
    int second = (int) (pairs >>> 48) & 0xFF;
    return hour < 24 && minute < 60 && second < 60 ? hour * 3600 + minute * 60 + second : -1;
  }

  private int day(byte[] bytes, int start) {
    long head = Words.at(bytes, start);
    long tail = Words.at(bytes, start + 3);
    if (head != dateHead || tail != dateTail) {
      dateHead = head;
      dateTail = tail;
      day = parseDay(new String(bytes, start, STAMP - Long.BYTES, ISO_8859_1));
    }
    return day;
  }

  private static int parseDay(String text) {
    Matcher date = DATE.matcher(text);
    if (!date.matches() || Integer.parseInt(date.group(3)) < EARLIEST_YEAR) {
      return Log.NO_DAY;
    }
    try {
      return (int)
          LocalDate.of(
                  Integer.parseInt(date.group(3)),
                  Integer.parseInt(date.group(2)),
                  Integer.parseInt(date.group(1)))
              .toEpochDay();
    } catch (DateTimeException e) {
      return Log.NO_DAY;
    }
  }
}
