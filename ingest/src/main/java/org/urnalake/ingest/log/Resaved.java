package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.Month;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mozilla.universalchardet.UniversalDetector;
import org.urnalake.ingest.election.ElectionYear;

/** Brings an unpacked log back to the TSE's form from the form in which somebody saved it. */
public final class Resaved {
  /** How much of a file's start tells what it is. */
  public static final int SAMPLE = 4096;

  /** UTF-8's, read as Latin-1. */
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private static final String DAY_FIRST =
      "(?<day>\\d\\d?)[-/.](?<month>\\d\\d?)[-/.](?<year>\\d{4})";
  private static final String ISO =
      "(?<isoYear>\\d{4})[-/.](?<isoMonth>\\d\\d?)[-/.](?<isoDay>\\d\\d?)";
  private static final String TIME = "(?<hour>\\d\\d?):(?<rest>\\d\\d:\\d\\d)(?:\\.0+)?Z?";
  private static final String NEXT = "\"? *\\k<separator> *\"?";

  /** Six fields, perhaps quoted or padded, after a row number if a data frame wrote one. */
  private static final Pattern LINE =
      Pattern.compile(
          String.join(
              "",
              "(?:\\d+[\t,;|])?[\t,;| ]*+\"?",
              "(?:" + DAY_FIRST + "|" + ISO + ")\"?[ T\t,;]\"?" + TIME,
              "\"? *(?<separator>[\t,;|]) *\"?(?<level>\\w+)" + NEXT,
              "(?<device>\\w+)" + NEXT,
              "(?<app>\\w+)\"? *\\k<separator>(?<message>.*)",
              "\\k<separator> *\"?(?<mac>\\p{XDigit}{16})\"?[\t,;| ]*"),
          Pattern.DOTALL);

  private static final String LEVEL = "\\b(?:INFO|ALERTA|ERRO|EXTERNO)\\b";
  private static final String APP = "\\b(?:LOGD|SCUE|GAP|VOTA|SA|ATUE|INITJE)\\b";
  private static final Pattern TIME_AND_LEVEL =
      Pattern.compile("(?i)\\d:\\d\\d.{1,16}?" + LEVEL + ".{1,30}?" + APP);

  /** What a spreadsheet leaves of a time, and of a MAC that it has read as a number. */
  private static final Pattern NO_SECONDS =
      Pattern.compile("^\"?[-\\d/.]{6,10} \\d\\d?:\\d\\d\"?[\t,;]");

  private static final Pattern ROUNDED_MAC =
      Pattern.compile("[\t,;]\"?\\d(?:[.,]\\d+)?E\\+\\d+\"?$");

  private static final Pattern MONTH_FIRST =
      Pattern.compile("(0\\d|1[0-2])/(1[3-9]|2\\d|3[01])/\\d{4} ");
  private static final Pattern BLANK = Pattern.compile("[\\s,;|\"\\x1A]*");
  private static final Pattern TRACE_OF_A_LINE =
      Pattern.compile("\\p{XDigit}{16}|\t(?:INFO|VOTA)\t");

  private Resaved() {}

  /**
   * Whether a file's start has a line of a log, in any of the forms that {@link #restore} knows.
   */
  public static boolean looksLikeLog(Chunk file) {
    return TIME_AND_LEVEL.matcher(file.start(SAMPLE).replace("\0", "")).find();
  }

  /**
   * Reads a log that is in Latin-1 and has this hash. One that is already in the TSE's form keeps
   * its bytes, damaged lines included.
   */
  public static LogFile restore(Chunk text, String sha256, Lexicon lexicon) throws BadInput {
    int size = text.size();
    LogFile file =
        size > 0 && text.array()[size - 1] == '\n'
            ? new LogFile(LogParser.parse(text, lexicon), sha256, size)
            : null;
    if (file == null || file.log().unreadableLines() > 0) {
      file = LogFile.parse(Chunk.of(tidy(text.start(size)).getBytes(ISO_8859_1)), lexicon);
    }
    refuseIfRuined(file.log());
    return file;
  }

  /** A saved log in Latin-1. It may overwrite {@code saved}. */
  public static Chunk toLatin1(Chunk saved) throws BadInput {
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(saved.array(), 0, Math.min(saved.size(), SAMPLE));
    detector.dataEnd();
    String charset = detector.getDetectedCharset();
    if (charset == null || !charset.startsWith("UTF")) {
      return saved;
    }
    Chunk utf8 =
        charset.equals("UTF-8")
            ? saved
            : Chunk.of(
                new String(saved.array(), 0, saved.size(), Charset.forName(charset))
                    .getBytes(UTF_8));
    int from =
        utf8.start(BYTE_ORDER_MARK.length()).equals(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    int size = Lanes.narrow(utf8.array(), from, utf8.size());
    if (size < 0) {
      throw garbled();
    }
    return new Chunk(utf8.array(), size);
  }

  private static String tidy(String text) throws BadInput {
    boolean carriageReturns =
        text.indexOf('\n') < 0
            || text.startsWith("\r", text.indexOf('\n') - 1)
            || text.endsWith("\r\n");
    Pattern lineEnd = Pattern.compile(carriageReturns ? "\r\n?|\n" : "\n");
    StringBuilder tidy = new StringBuilder(text.length());
    boolean cutOff = false;
    int number = 0;
    for (Iterator<String> lines = lineEnd.splitAsStream(text).iterator(); lines.hasNext(); ) {
      String line = lines.next();
      if (++number > LogParser.MOST_LINES || line.length() > LogParser.LONGEST_LINE) {
        throw number > LogParser.MOST_LINES
            ? BadInput.overLimit("lines", LogParser.MOST_LINES)
            : BadInput.overLimit("bytes in one line", LogParser.LONGEST_LINE);
      }
      Matcher fields = LINE.matcher(line);
      if (fields.matches()) {
        tidy.append(canonical(fields)).append('\n');
      } else if (NO_SECONDS.matcher(line).find() || ROUNDED_MAC.matcher(line).find()) {
        throw new BadInput(
            "a spreadsheet has changed line "
                + number
                + ": its seconds or its MAC are lost. Load the TSE's original file");
      } else if (!BLANK.matcher(line).matches()
          && (!tidy.isEmpty() || TRACE_OF_A_LINE.matcher(line).find())) {
        tidy.append(line).append('\n');
        cutOff = !lines.hasNext() && text.endsWith(line);
      }
    }
    return tidy.substring(0, tidy.length() - (cutOff ? 1 : 0));
  }

  private static String canonical(Matcher fields) {
    boolean iso = fields.group("year") == null;
    String message = fields.group("message");
    if (message.length() > 1 && message.startsWith("\"") && message.endsWith("\"")) {
      message = message.substring(1, message.length() - 1).replace("\"\"", "\"");
    }
    String stamp =
        twoDigits(fields.group(iso ? "isoDay" : "day"))
            + "/"
            + twoDigits(fields.group(iso ? "isoMonth" : "month"))
            + "/"
            + fields.group(iso ? "isoYear" : "year")
            + " "
            + twoDigits(fields.group("hour"))
            + ":"
            + fields.group("rest");
    return String.join(
        "\t",
        stamp,
        fields.group("level"),
        fields.group("device"),
        fields.group("app"),
        message,
        fields.group("mac"));
  }

  private static String twoDigits(String number) {
    return number.length() == 1 ? "0" + number : number;
  }

  /** Damage hits a line here and there; a program that saved the file has changed all alike. */
  private static void refuseIfRuined(Log log) throws BadInput {
    int monthFirst = 0;
    for (int line = 0; line < log.size(); line++) {
      boolean newDay = line == 0 || log.days()[line] != log.days()[line - 1];
      if (log.isReadable(line) && isReformattedNumber(log.origin(line).device())) {
        throw new BadInput(
            "a spreadsheet has changed line "
                + (line + 1)
                + ": its machine number is reformatted. Load the TSE's original file");
      } else if (!log.isReadable(line)) {
        monthFirst += MONTH_FIRST.matcher(log.message(line).mask().text()).lookingAt() ? 1 : 0;
      } else if (newDay
          && isElectionDaySwapped(log.days()[line])
          && log.days()[log.size() - 1] == log.days()[line]) {
        monthFirst += log.size() - line;
      }
    }
    if (monthFirst > 2) {
      throw new BadInput(
          "its dates have the month first, so some of them are ambiguous. Load the TSE's original"
              + " file");
    }
    if (log.unreadableLines() > log.size() / 2
        || IntStream.range(0, log.size()).allMatch(line -> log.kind(line) == Kind.OTHER)) {
      throw new BadInput(
          "most of its lines are not the six fields of a ballot-box log (time, level, machine,"
              + " application, message, MAC) as the TSE writes them. Load the TSE's original file");
    }
    if (log.has(Kind.VOTER_ENABLED)
        && !log.has(Kind.VOTER_NUMBER_TYPED)
        && !log.has(Kind.AWAITING_VOTER)) {
      throw garbled();
    }
  }

  private static boolean isReformattedNumber(String device) {
    return device.length() > 8 && device.matches("\"?\\d+[.,\\h][\\d.,\\hEe+]+\"?");
  }

  private static boolean isElectionDaySwapped(int day) {
    LocalDate date = LocalDate.ofEpochDay(day);
    return date.getMonth() != Month.OCTOBER
        && date.getDayOfMonth() == Month.OCTOBER.getValue()
        && ElectionYear.of(date.getYear())
            .filter(year -> year.first().electionDate().getDayOfMonth() == date.getMonthValue())
            .isPresent();
  }

  private static BadInput garbled() {
    return new BadInput(
        "its accented letters were garbled when it was converted, or it has characters that no log"
            + " has. Load the TSE's original file");
  }
}
