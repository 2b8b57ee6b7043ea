package org.urnalake.ops.cli;

import java.io.IOException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Pin;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pin",
    description =
        "Names a version, which vacuum then spares, and prints its fingerprint. With no name, lists"
            + " the pins.")
final class PinCommand extends ReadCommand {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "The name, to give to --as-of later.")
  @Nullable String name;

  @Option(names = "--remove", order = 1, description = "Take the name away.")
  boolean remove;

  @Mixin Output output = new Output();

  @Override
  int run() throws IOException, SQLException {
    if (name == null) {
      if (remove) {
        throw wrongUsage("Name the pin to remove.");
      }
      return query(session -> output.print(streams, session, Pin.class, lake().pins().list()));
    }
    try (LakeWriter writer = writer()) {
      if (remove) {
        lake().pins().remove(name);
        streams.say("Removed the pin " + name + ".");
      } else {
        Pin pin = lake().pins().add(writer, name, snapshot().version());
        streams.say("Pinned version " + pin.version() + " as " + name + ". Its fingerprint:");
        streams.print(pin.fingerprint());
      }
    }
    return Cli.DONE;
  }
}
