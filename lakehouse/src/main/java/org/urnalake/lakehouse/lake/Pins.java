package org.urnalake.lakehouse.lake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.StoredFile;
import org.urnalake.lakehouse.table.LakeException;

/** The lake's named versions. They stand outside its history, so a restore leaves them. */
public final class Pins {
  private static final String FOLDER = "_pins";

  private final Lake lake;

  Pins(Lake lake) {
    this.lake = lake;
  }

  public List<Pin> list() throws IOException {
    List<Pin> pins = new ArrayList<>();
    for (StoredFile file : lake.storage().list(FOLDER)) {
      if (file.name().endsWith(".json")) {
        try {
          pins.add(Json.MAPPER.readValue(lake.storage().read(file.path()), Pin.class));
        } catch (JsonProcessingException e) {
          throw new LakeException(
              "The pin "
                  + lake.storage().locate(file.path())
                  + " is damaged. Put it back from a copy of the lake, or delete it.",
              e);
        }
      }
    }
    return pins;
  }

  public Optional<Pin> find(String name) throws IOException {
    return list().stream().filter(pin -> pin.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Names a version. It takes the writer, so that no vacuum can delete that version meanwhile. */
  public Pin add(LakeWriter writer, String name, long version) throws IOException {
    if (!name.matches("[\\p{L}\\d][\\p{L}\\d._ -]{0,39}(?<! )")
        || name.matches("[vV]?\\d+")
        || Moments.parse(name, lake.clock()).isPresent()) {
      throw new LakeException(
          "'%s' cannot name a pin. Use up to 40 letters, digits, spaces, dots, hyphens and underscores that read as no version or time, such as audit-2026."
              .formatted(name));
    }
    Pin pin = new Pin(name, version, writer.snapshot().lake().at(version).entry().fingerprint());
    Optional<Pin> taken = find(name);
    if (taken.isEmpty()) {
      lake.storage().write(path(name), Json.text(pin).getBytes(UTF_8));
    } else if (taken.get().version() != version) {
      throw new LakeException(
          "The pin %s already names version %s. Choose another name, or first run `urnalake pin --remove %s`."
              .formatted(name, taken.get().version(), name));
    }
    return pin;
  }

  public void remove(String name) throws IOException {
    Pin pin =
        find(name)
            .orElseThrow(
                () ->
                    new LakeException("No pin is named " + name + ". `urnalake pin` lists them."));
    lake.storage().delete(path(pin.name()));
  }

  private static String path(String name) {
    return FOLDER + "/" + URLEncoder.encode(name, UTF_8) + ".json";
  }
}
