package org.urnalake.query.session;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.upkeep.Sizes;

/** The bytes that a version's tables take, beside those of the logs' text and of their packages. */
public record Room(long tables, long text, long packages) {
  public static Room of(Snapshot snapshot, Session session) throws IOException, SQLException {
    long tables = Sizes.of(snapshot, Sizes.Level.TABLE).stream().mapToLong(Sizes.Size::bytes).sum();
    List<@Nullable Object> input = session.rows(Views.template("room")).get(0);
    return new Room(
        tables, (Long) requireNonNull(input.get(0)), (Long) requireNonNull(input.get(1)));
  }
}
