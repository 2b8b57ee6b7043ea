package org.urnalake.ingest.election;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The federative units, with {@code ZZ} for abroad, and their clocks. */
public final class States {
  public static final String ABROAD = "ZZ";
  public static final List<String> ALL =
      List.of(
          "AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO ZZ"
              .split(" "));

  private static final Set<Integer> WESTERN_AMAZONAS =
      Set.of(2917, 2054, 2135, 2291, 2313, 2020, 2399, 98370, 2496, 2755, 98477);
  private static final int FERNANDO_DE_NORONHA = 30015;

  private States() {}

  /** The state that a text names in any letter case, or null. */
  public static @Nullable String named(@Nullable String text) {
    String code = text == null ? "" : text.toUpperCase(Locale.ROOT);
    return ALL.contains(code) ? code : null;
  }

  /** Hours by which local clocks are ahead of Brasília's; 0 abroad, where polls keep local time. */
  public static int hoursFromBrasilia(String uf, int municipality) {
    return switch (uf) {
      case "AC" -> -2;
      case "AM" -> WESTERN_AMAZONAS.contains(municipality) ? -2 : -1;
      case "MT", "MS", "RO", "RR" -> -1;
      case "PE" -> municipality == FERNANDO_DE_NORONHA ? 1 : 0;
      default -> 0;
    };
  }
}
