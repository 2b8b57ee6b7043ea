package org.urnalake.lakehouse.delta;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.table.DataFile;

/**
 * One commit file. Each of ours begins with its own seal: the SHA-256 of the file with zeros in the
 * seal's place. It names the seal of the commit before, so one seal vouches for a whole log.
 */
public final class Commit {
  private static final String OPENING = "{\"commitInfo\":{\"urnalakeSeal\":\"";
  private static final int SEAL_LENGTH = 64;

  /** Who wrote a commit. */
  public enum Origin {
    OURS,
    /** Ours, and changed since. */
    DAMAGED,
    FOREIGN
  }

  private final long version;
  private final byte[] bytes;
  private final String seal;
  private final Origin origin;

  Commit(long version, byte[] bytes) {
    this.version = version;
    this.bytes = bytes;
    String text = new String(bytes, ISO_8859_1);
    if (text.startsWith(OPENING) && bytes.length > OPENING.length() + SEAL_LENGTH) {
      seal = sealOf(bytes.clone());
      origin = text.startsWith(seal, OPENING.length()) ? Origin.OURS : Origin.DAMAGED;
    } else {
      seal = Sha256.of(bytes);
      boolean foreign =
          text.strip().endsWith("}") && !text.contains("\"engineInfo\":\"" + CommitInfo.ENGINE);
      origin = foreign ? Origin.FOREIGN : Origin.DAMAGED;
    }
  }

  static Commit sealed(long version, CommitInfo info, List<String> actions) {
    String first = OPENING + "0".repeat(SEAL_LENGTH) + "\"," + Json.text(info).substring(1) + "}";
    byte[] bytes =
        Stream.concat(Stream.of(first), actions.stream())
            .collect(joining("\n", "", "\n"))
            .getBytes(UTF_8);
    System.arraycopy(sealOf(bytes).getBytes(US_ASCII), 0, bytes, OPENING.length(), SEAL_LENGTH);
    return new Commit(version, bytes);
  }

  private static String sealOf(byte[] scratch) {
    Arrays.fill(scratch, OPENING.length(), OPENING.length() + SEAL_LENGTH, (byte) '0');
    return Sha256.of(scratch);
  }

  public long version() {
    return version;
  }

  /** The seal that the bytes have now. For another program's commit, their plain SHA-256. */
  public String seal() {
    return seal;
  }

  public Origin origin() {
    return origin;
  }

  byte[] bytes() {
    return bytes;
  }

  /** Only for a commit that is {@link Origin#OURS}. */
  public CommitInfo info() throws IOException {
    return Json.MAPPER.readerFor(CommitInfo.class).at("/commitInfo").readValue(bytes);
  }

  /** Applies this commit's additions and removals to a table's files, which are keyed by path. */
  public void applyTo(Map<String, DataFile> files) throws IOException {
    for (JsonNode action : actions()) {
      if (action.has("add")) {
        DataFile file = Actions.dataFile(action.get("add"));
        files.put(file.path(), file);
      } else if (action.has("remove")) {
        files.remove(Actions.path(action.get("remove")));
      }
    }
  }

  List<JsonNode> actions() throws IOException {
    return Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(bytes).readAll();
  }
}
