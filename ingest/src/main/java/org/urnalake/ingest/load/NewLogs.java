package org.urnalake.ingest.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Attribution;
import org.urnalake.ingest.election.Election;
import org.urnalake.ingest.election.ElectionYear;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.LogFile;
import org.urnalake.ingest.source.Input;
import org.urnalake.ingest.source.Payload;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.source.Unpacker;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.ingest.tables.Provenance;

/** Unpacks those of a section's packages that the lake does not have. */
final class NewLogs {
  /** A package as one election's. Under another round's name, the same bytes say something new. */
  private record Publication(@Nullable String sha256, @Nullable Integer pollCode) {}

  private record Member(Publication publication, String path) {}

  private final KnownFiles known;
  private final Totals totals;
  private final Set<Member> members = new HashSet<>();
  private final Set<Publication> publications = new HashSet<>();
  private final List<Arrival> arrivals = new ArrayList<>();

  NewLogs(List<LogRow> stored, KnownFiles known, Totals totals) {

    this.known = known;
    this.totals = totals;
    for (LogRow row : stored) {
      Election election = row.log().election();
      Integer impliedCode =
          ElectionYear.of(election.electionDate().getYear())
              .map(year -> year.pollCode(election.round()))
              .orElse(null);
      for (Integer pollCode : Arrays.asList(null, row.log().pollCode(), impliedCode)) {
        remember(
            new Member(new Publication(row.provenance().packageSha256(), pollCode), row.path()));
      }
    }
  }

  List<Arrival> arrivals() {
    return arrivals;
  }

  /** Takes the new logs of one input, and returns what of it cannot be read. */
  List<Rejection> read(Input input, Unpacker unpacker) {
    String sha256 = null;
    try {
      Payload file = unpacker.read(input);
      sha256 = file.sha256();
      return read(input, file, unpacker);
    } catch (BadInput e) {
      return List.of(input.rejected("", sha256, e));
    }
  }

  private List<Rejection> read(Input input, Payload file, Unpacker unpacker) throws BadInput {
    String sha256 = file.sha256();
    TseName name = input.tseName();
    Integer pollCode = name == null ? null : name.pollCode();
    Publication publication = new Publication(sha256, pollCode);
    if (publications.contains(publication) && !known.wasRejected(sha256)) {
      totals.add(Totals.Of.ALREADY_LOADED, 1);
      return List.of();
    }
    Unpacker.Contents contents = unpacker.unpack(file);
    if (contents.logs().isEmpty()) {
      totals.add(Totals.Of.EMPTY_PACKAGES, contents.unreadable().isEmpty() ? 1 : 0);
    } else if (contents.logs().stream()
        .map(member -> member.file().log())
        .allMatch(Attribution::isRehearsal)) {
      totals.add(Totals.Of.REHEARSALS, 1);
    } else {
      Provenance provenance = new Provenance(input.source(), input.name(), sha256, input.size());
      boolean paper = name != null && name.role() == TseName.Role.PAPER_LOG;
      int before = arrivals.size();
      for (Unpacker.Member member : contents.logs()) {
        String path = input.folder() + member.path();
        LogFile log = member.file();
        if (remember(new Member(publication, path))) {
          arrivals.add(
              new Arrival(
                  log.log(),
                  log.sha256(),
                  log.size(),
                  provenance,
                  path,
                  pollCode,
                  paper,
                  input.uf()));
        }
      }
      totals.add(arrivals.size() > before ? Totals.Of.PACKAGES : Totals.Of.ALREADY_LOADED, 1);
    }
    return contents.unreadable().entrySet().stream()
        .map(part -> input.rejected(part.getKey(), sha256, part.getValue()))
        .toList();
  }

  private boolean remember(Member member) {
    publications.add(member.publication);
    return members.add(member);
  }
}
