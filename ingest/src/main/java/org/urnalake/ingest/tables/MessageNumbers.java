package org.urnalake.ingest.tables;

import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.lakehouse.rows.TextVector;

/** Remembers a lexicon's numbers for the codes of the message columns that readers still hold. */
final class MessageNumbers {
  private final Map<TextVector, int[]> columns = new WeakHashMap<>();
  private @Nullable Lexicon lexicon;

  /** For each of a column's codes, its number plus one; 0 until the caller enters that. */
  int[] of(TextVector column, Lexicon current) {
    if (!current.equals(lexicon)) {
      lexicon = current;
      columns.clear();
    }
    int codes = column.dictionary().size();
    return columns.compute(
        column, (unused, known) -> known != null && known.length == codes ? known : new int[codes]);
  }
}
