package org.urnalake.query.cube;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.reader.TableReader;

/** The queries behind the views that are computed once and kept. */
public final class Cube {
  /** Those views. Each is a resource of its name. */
  public static final List<String> VIEWS =
      List.of("cube", "timeline", "identification_by_model", "municipalities");

  private final Snapshot snapshot;
  private final Parts parts;

  public Cube(Database database, TableReader reader, Snapshot snapshot) {
    this.snapshot = snapshot;
    this.parts = new Parts(database, reader, snapshot);
  }

  /** A view's SQL as it ships, with its description. */
  public static String template(String view) {
    return Sql.resource(Cube.class, view);
  }

  /** A view's query, after computing what the cache lacks. */
  public String query(String view) throws IOException, SQLException {
    List<Parts.Part> kept = new ArrayList<>();
    switch (view) {
      case "cube" -> {
        kept.addAll(parts.byPartition(sql("cube-state"), snapshot.table("votes")));
        kept.add(parts.merged(sql("cube-country"), kept));
      }
      case "timeline", "identification_by_model" ->
          kept.addAll(parts.byPartition(sql(view + "-state"), snapshot.table("votes")));
      default ->
          kept.add(parts.whole(template("municipalities-names"), snapshot.table("sections")));
    }
    return Sql.fill(sql(view), Map.of("kept", Parts.scan(kept)));
  }

  /** A resource, with the pieces that several share put in. */
  private static String sql(String name) {
    return template(name)
        .replace("${rollup}", template("rollup"))
        .replace("${slot}", template("slot"));
  }
}
