package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.DateTimeException;
import java.time.LocalDate;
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

  private static final int TYPICAL_LINE = 95;

  private static final Pattern DATE = Pattern.compile("(\\d\\d)/(\\d\\d)/(\\d{4}) ");

  private final Log log;
  private final Lexicon lexicon;

  /** The last date, which most lines repeat, and its first and last eight bytes. */
  private int day = Log.NO_DAY;

  private long dateHead;
  private long dateTail;

  /** The entry of the last origin, which most lines repeat too, with the tabs around it. */
  private int origin = Interner.NO_ENTRY;

  /** The entry of the last message, which is mostly followed by what followed it before. */
  private int message = Interner.NO_ENTRY;

  private LogParser(Log log) {
    this.log = log;
    this.lexicon = log.lexicon();
  }

  public static Log parse(Chunk text, Lexicon lexicon) throws BadInput {
    int size = text.size();
    Log log = new Log(lexicon, Math.min(size / TYPICAL_LINE, MOST_LINES));
    LogParser parser = new LogParser(log);
    for (int start = 0; start < size; ) {
      int end = parser.add(text.array(), start, size);
      if (end - start > LONGEST_LINE) {
        throw BadInput.overLimit("bytes in one line", LONGEST_LINE);
      }
      if (log.size() > MOST_LINES) {
        throw BadInput.overLimit("lines", MOST_LINES);
      }
      start = end + 1;
    }
    return log;
  }

  /** A log of one line, given without its line feed. */
  public static Log parseLine(String line, Lexicon lexicon) {
    byte[] bytes = line.getBytes(ISO_8859_1);
    Log log = new Log(lexicon, 1);
    new LogParser(log).add(bytes, 0, bytes.length);
    return log;
  }

  /** Appends the line at {@code start}, and returns where it ends. */
  private int add(byte[] bytes, int start, int limit) {
    int second = limit - start > STAMP + MAC ? second(bytes, start) : -1;
    int from =
        second >= 0 && day(bytes, start) != Log.NO_DAY
            ? readOrigin(bytes, start + STAMP, limit)
            : -1;
    if (from < 0) {
      return addUnreadable(bytes, start, limit);
    }
    Interner<Message> messages = lexicon.messages;
    int guess = messages.successorOf(message);
    int tab = from + messages.lengthAt(guess);
    boolean guessed = tab < limit && bytes[tab] == '\t' && messages.standsAt(guess, bytes, from);
    if (!guessed) {
      tab = Lanes.endOfField(bytes, from, limit);
    }
    int end = tab + 1 + MAC;
    if (end <= limit && bytes[tab] == '\t' && (end == limit || bytes[end] == '\n')) {
      long high = Lanes.parseHex(Lanes.at(bytes, end - MAC));
      long low = Lanes.parseHex(Lanes.at(bytes, end - MAC / 2));
      if ((high | low) >= 0) {
        message = guessed ? guess : messages.entryAfter(message, bytes, from, tab);
        log.add(
            day,
            second,
            lexicon.origins.numberAt(origin),
            messages.numberAt(message),
            high << 32 | low);
        return end;
      }
    }
    return addUnreadable(bytes, start, limit);
  }

  private int addUnreadable(byte[] bytes, int start, int limit) {
    int end = start;
    while (end < limit && bytes[end] != '\n') {
      end++;
    }
    boolean fits = end - start > STAMP + MAC;
    int second = fits ? second(bytes, start) : -1;
    long high = fits ? Lanes.parseHex(Lanes.at(bytes, end - MAC)) : -1;
    long low = fits ? Lanes.parseHex(Lanes.at(bytes, end - MAC / 2)) : -1;
    if (end - start <= LONGEST_LINE) {
      log.add(
          second >= 0 ? day(bytes, start) : Log.NO_DAY,
          Math.max(second, 0),
          Log.UNREADABLE,
          lexicon.unreadable.numberAt(lexicon.unreadable.entry(bytes, start, end)),
          (high | low) >= 0 ? high << 32 | low : Log.NO_MAC);
    }
    return end;
  }

  /** Sets {@link #origin} from the tab before it, and returns where the message starts, or -1. */
  private int readOrigin(byte[] bytes, int tab, int limit) {
    int end = tab + lexicon.origins.lengthAt(origin);
    return end <= limit && lexicon.origins.standsAt(origin, bytes, tab)
        ? end
        : readNewOrigin(bytes, tab, limit);
  }

  private int readNewOrigin(byte[] bytes, int tab, int limit) {
    int end = tab;
    for (int field = 0; field < 3 && end < limit && bytes[end] == '\t'; field++) {
      end = Lanes.endOfField(bytes, end + 1, limit);
    }
    if (end == limit || bytes[end] != '\t' || end - tab > LONGEST_LINE) {
      return -1;
    }
    int entry = lexicon.origins.entry(bytes, tab, end + 1);
    if (lexicon.origins.value(lexicon.origins.numberAt(entry)) == null) {
      return -1;
    }
    origin = entry;
    return end + 1;
  }

  private static int second(byte[] bytes, int start) {
    return Lanes.parseTime(Lanes.at(bytes, start + STAMP - Long.BYTES));
  }

  private int day(byte[] bytes, int start) {
    long head = Lanes.at(bytes, start);
    long tail = Lanes.at(bytes, start + 3);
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
