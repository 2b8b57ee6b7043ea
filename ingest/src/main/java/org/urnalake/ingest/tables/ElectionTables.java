package org.urnalake.ingest.tables;

import java.util.List;
import java.util.stream.Stream;
import org.urnalake.ingest.election.Place;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.table.TableDefinition;

/** The tables that ingest keeps. The files of each are sorted by section. */
public final class ElectionTables {
  private static final List<String> BY_ELECTION_AND_STATE = List.of("election_date", "uf");

  public static final RecordTable<EventRow> EVENTS =
      table(EventRow.class, "events", "One row for each distinct line of a section's logs.")
          .partitionedBy(BY_ELECTION_AND_STATE);
  public static final RecordTable<VoteRow> VOTES =
      table(VoteRow.class, "votes", "One row for each computed vote.")
          .partitionedBy(BY_ELECTION_AND_STATE);
  public static final RecordTable<SectionRow> SECTIONS =
      table(SectionRow.class, "sections", "One row for each section in each election.");
  public static final RecordTable<TallyRow> TALLIES =
      table(TallyRow.class, "tallies", "One row for each distinct tally or printed image.");
  public static final RecordTable<LogRow> LOGS =
      table(LogRow.class, "logs", "One row for each log in each package, and each input rejected.");
  public static final RecordTable<ExtraLineRow> EXTRA_LINES =
      table(ExtraLineRow.class, "extra_lines", "One row for each line that is no event.");
  public static final RecordTable<WithheldRow> WITHHELD =
      table(WithheldRow.class, "withheld", "The personal data cut from each masked line.")
          .confidential();

  public static final List<TableDefinition> ALL =
      Stream.of(EVENTS, VOTES, SECTIONS, TALLIES, LOGS, EXTRA_LINES, WITHHELD)
          .map(RecordTable::definition)
          .toList();

  private ElectionTables() {}

  private static <R extends Record> RecordTable<R> table(
      Class<R> row, String name, String description) {
    return RecordTable.of(row, name, description).sortedBy(Place.COLUMNS);
  }
}
