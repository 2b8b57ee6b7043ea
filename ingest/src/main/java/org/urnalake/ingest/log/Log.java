package org.urnalake.ingest.log;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One {@code logd.dat}, column by column. Lines count from 0 here, and from 1 in the tables.
 *
 * <p>A line is readable if its columns give back its exact bytes. Of any other, the whole text is
 * kept as its message, with whatever time and MAC could still be made out.
 */
public final class Log {
  /** The day of a line whose time cannot be read. */
  public static final int NO_DAY = Integer.MIN_VALUE;

  /** The MAC of a line whose own cannot be read. */
  public static final long NO_MAC = 0;

  static final int UNREADABLE = -1;

  private final Lexicon lexicon;
  private int size;
  private int unreadableLines;
  private int[] days;
  private int[] seconds;
  private int[] origins;
  private int[] messages;
  private long[] macs;
  private int @Nullable [] landmarks;

  Log(Lexicon lexicon, int expectedLines) {
    this.lexicon = lexicon;
    days = new int[expectedLines];
    seconds = new int[expectedLines];
    origins = new int[expectedLines];
    messages = new int[expectedLines];
    macs = new long[expectedLines];
  }

  /** A log of so many lines, which are all still to be {@link #set} or {@link #copy copied}. */
  public static Log blank(Lexicon lexicon, int lines) {
    Log log = new Log(lexicon, lines);
    log.size = lines;
    return log;
  }

  void add(int day, int second, int origin, int message, long mac) {
    if (size == days.length) {
      grow();
    }
    set(size++, day, second, origin, message, mac);
  }

  private void grow() {
    int capacity = size + size / 2 + 1;
    days = Arrays.copyOf(days, capacity);
    seconds = Arrays.copyOf(seconds, capacity);
    origins = Arrays.copyOf(origins, capacity);
    messages = Arrays.copyOf(messages, capacity);
    macs = Arrays.copyOf(macs, capacity);
  }

  /** Fills a blank line. Its origin and message are numbers in this log's lexicon. */
  public void set(int line, int day, int second, int origin, int message, long mac) {
    days[line] = day;
    seconds[line] = second;
    origins[line] = origin;
    messages[line] = message;
    macs[line] = mac;
    unreadableLines += origin == UNREADABLE ? 1 : 0;
  }

  /**
   * Fills blank lines from a log with the same lexicon. That may be this one, and then a run can
   * overlap what it repeats.
   */
  public void copy(int to, Log source, int from, int count) {
    for (int i = 0; i < count; i++) {
      int line = from + i;
      set(
          to + i,
          source.days[line],
          source.seconds[line],
          source.origins[line],
          source.messages[line],
          source.macs[line]);
    }
  }

  public boolean sameLine(int line, Log other, int otherLine) {
    return macs[line] == other.macs[otherLine]
        && messages[line] == other.messages[otherLine]
        && origins[line] == other.origins[otherLine]
        && seconds[line] == other.seconds[otherLine]
        && days[line] == other.days[otherLine];
  }

  /** Equal for lines that are the {@link #sameLine same}. */
  public int hash(int line) {
    long mixed =
        macs[line]
            + 1_000_003L * (1_000_003L * (86_413L * days[line] + seconds[line]) + messages[line])
            + origins[line];
    return (int) ((mixed * 0x9E3779B97F4A7C15L) >>> 32);
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  public int size() {
    return size;
  }

  public int unreadableLines() {
    return unreadableLines;
  }

  public boolean isReadable(int line) {
    return origins[line] != UNREADABLE;
  }

  public Message message(int line) {
    return (isReadable(line) ? lexicon.messages : lexicon.unreadable).value(messages[line]);
  }

  /** Only for a readable line. */
  public Origin origin(int line) {
    return lexicon.origin(origins[line]);
  }

  /** Whether the voting application wrote a line. */
  public boolean isVoting(int line) {
    return isReadable(line)
        ? origin(line).voting()
        : Origin.looksLikeVoting(message(line).mask().text());
  }

  /**
   * Of a finished log, the few lines at which what is known of the machine can change: those that
   * declare something, mention the second round, or have another machine number than the last.
   */
  public int[] landmarks() {
    if (landmarks == null) {
      IntStream.Builder found = IntStream.builder();
      int origin = UNREADABLE;
      String device = "";
      for (int line = 0; line < size; line++) {
        boolean newDevice = false;
        if (origins[line] != origin && isReadable(line)) {
          origin = origins[line];
          newDevice = !origin(line).device().equals(device);
          device = origin(line).device();
        }
        if (newDevice || has(line, Message.LANDMARK)) {
          found.add(line);
        }
      }
      landmarks = found.build().toArray();
    }
    return landmarks;
  }

  /** The first line in a range that had personal data, or {@code to}. */
  public int nextMasked(int from, int to) {
    int line = from;
    while (line < to && !has(line, Message.MASKED)) {
      line++;
    }
    return line;
  }

  /** Whether a line is a step in the voting or a declaration. */
  public boolean mattersToCount(int line) {
    return has(line, Message.COUNTED);
  }

  private boolean has(int line, int trait) {
    return (traits(line) & trait) != 0;
  }

  private int traits(int line) {
    return (isReadable(line) ? lexicon.messages : lexicon.unreadable).summary(messages[line]);
  }

  /** The same as the message's, without fetching that. */
  public Kind kind(int line) {
    return Message.kindIn(traits(line));
  }

  public boolean has(Kind kind) {
    int line = 0;
    while (line < size && kind(line) != kind) {
      line++;
    }
    return line < size;
  }

  /** Days since 1970, or {@link #NO_DAY}. Like the other columns, valid up to {@link #size}. */
  public int[] days() {
    return days;
  }

  public int[] seconds() {
    return seconds;
  }

  public int[] origins() {
    return origins;
  }

  public int[] messages() {
    return messages;
  }

  public long[] macs() {
    return macs;
  }
}
