package org.urnalake.ingest.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.urnalake.ingest.count.Copies;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.Log;
import org.urnalake.ingest.log.LogParser;
import org.urnalake.ingest.log.Mask;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Slice;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.table.LakeException;

/** One section's logs, as their stored rows are put back in their places. Cuts must come first. */
final class Reassembly {
  private final Place place;
  private final List<LogRow> rows;
  private final Lexicon lexicon;
  private final MessageNumbers messageNumbers;
  private final List<Draft> drafts = new ArrayList<>();

  /** A log that came twice has its lines under its first arrival. */
  private final Map<Long, Draft> owners = new HashMap<>();

  Reassembly(Place place, List<LogRow> rows, Lexicon lexicon, MessageNumbers messageNumbers) {
    this.place = place;
    this.rows = rows;
    this.lexicon = lexicon;
    this.messageNumbers = messageNumbers;
    for (LogRow row : rows) {
      Draft draft = new Draft(Log.blank(lexicon, row.log().lines()));
      drafts.add(draft);
      owners.putIfAbsent(row.log().logId(), draft);
    }
  }

  /** Takes in rows of {@code withheld}. */
  void addCuts(Slice slice) {
    NumberVector logIds = slice.rows().numbers("log_id");
    NumberVector lines = slice.rows().numbers("line");
    ListVector lists = (ListVector) slice.rows().vector("cuts");
    for (int row = slice.from(); row < slice.to(); row++) {
      String[] cuts = new String[lists.end(row) - lists.start(row)];
      for (int i = 0; i < cuts.length; i++) {
        cuts[i] = ((TextVector) lists.elements()).at(lists.start(row) + i);
      }
      owner(logIds.at(row)).cuts.put((int) lines.at(row), List.of(cuts));
    }
  }

  void addText(ExtraLineRow row) {
    Draft draft = owner(row.source().logId());
    int line = row.source().line();
    draft.log.copy(
        draft.claim(line), LogParser.parseLine(draft.unmask(line, row.text()), lexicon), 0, 1);
  }

  /** Takes in rows of {@code events}. */
  void addEvents(Slice slice) {
    Rows events = slice.rows();
    long[] logIds = events.numbers("log_id").array();
    long[] lines = events.numbers("line").array();
    long[] days = events.numbers("local_date").array();
    long[] seconds = events.numbers("second_of_day").array();
    long[] macs = events.numbers("mac").array();
    TextVector levels = events.texts("level");
    TextVector devices = events.texts("device");
    TextVector apps = events.texts("app");
    TextVector messages = events.texts("message");
    int[] numbers = messageNumbers.of(messages, lexicon);
    Draft draft = owner(logIds[slice.from()]);
    int origin = -1;
    for (int row = slice.from(); row < slice.to(); row++) {
      if (row > slice.from() && logIds[row] != logIds[row - 1]) {
        draft = owner(logIds[row]);
      }
      if (origin < 0 || changes(levels, row) || changes(apps, row) || changes(devices, row)) {
        origin = lexicon.originNumber(levels.at(row), devices.at(row), apps.at(row));
      }
      int line = (int) lines[row];
      int code = messages.codeAt(row);
      int message = numbers[code] - 1;
      if (message < 0) {
        String masked = messages.at(row);
        message = lexicon.messageNumber(draft.unmask(line, masked));
        // A masked message is another one with each line's cuts.
        numbers[code] = masked.contains(Mask.PLACEHOLDER) ? 0 : message + 1;
      }
      draft.log.set(
          draft.claim(line), (int) days[row], (int) seconds[row], origin, message, macs[row]);
    }
  }

  private static boolean changes(TextVector column, int row) {
    return column.codeAt(row) != column.codeAt(row - 1);
  }

  /** The logs, with their runs of copies filled in. */
  List<Log> finish() {
    for (int ordinal = 0; ordinal < drafts.size(); ordinal++) {
      Draft draft = drafts.get(ordinal);
      Copies copies = rows.get(ordinal).log().copy();
      for (int run = 0; run < copies.line().size(); run++) {
        int first = copies.line().get(run);
        int count = copies.count().get(run);
        for (int line = first; line < first + count; line++) {
          draft.claim(line);
        }
        draft.log.copy(
            first - 1,
            drafts.get(copies.ordinal().get(run)).log,
            copies.from().get(run) - 1,
            count);
      }
      if (draft.claimed < draft.log.size()) {
        throw disagreement();
      }
    }
    return drafts.stream().map(draft -> draft.log).toList();
  }

  private Draft owner(long logId) {
    Draft draft = owners.get(logId);
    if (draft == null) {
      throw disagreement();
    }
    return draft;
  }

  private LakeException disagreement() {
    return new LakeException(
        "The tables disagree on the lines of " + place + ". Run `urnalake verify`.");
  }

  /** A log with gaps. Its lines count from 1, as in the tables. */
  private final class Draft {
    final Log log;
    final Map<Integer, List<String>> cuts = new HashMap<>();
    private final boolean[] taken;
    int claimed;

    Draft(Log log) {
      this.log = log;
      this.taken = new boolean[log.size()];
    }

    /** The index of a line that no other row has filled. */
    int claim(int line) {
      if (line < 1 || line > taken.length || taken[line - 1]) {
        throw disagreement();
      }
      taken[line - 1] = true;
      claimed++;
      return line - 1;
    }

    String unmask(int line, String masked) {
      return new Mask(masked, cuts.getOrDefault(line, List.of())).original();
    }
  }
}
