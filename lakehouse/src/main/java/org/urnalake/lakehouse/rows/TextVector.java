package org.urnalake.lakehouse.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A text column, held as codes into a dictionary of its distinct values in order of arrival. */
public final class TextVector extends Vector {
  /** The code in a null's slot. */
  private static final int NO_CODE = -1;

  private static final int BYTES_PER_ENTRY = 100;

  private final Map<String, Integer> codeOfText = new HashMap<>();
  private List<String> dictionary = new ArrayList<>();
  private IntFunction<String> lexicon = dictionary::get;
  private long dictionaryBytes;
  private int[] codes = {};

  private @Nullable IntFunction<String> translated;
  private int[] translation = {};

  TextVector() {}

  public int codeAt(int row) {
    return codes()[row];
  }

  /** The backing array, valid up to {@link #size} and until the next change. */
  public int[] codes() {
    spread();
    return codes;
  }

  public List<String> dictionary() {
    return Collections.unmodifiableList(dictionary);
  }

  public String at(int row) {
    return dictionary.get(codeAt(row));
  }

  /** Enters a text in the dictionary without adding a row. */
  public int code(String text) {
    Integer code = codeOfText.get(text);
    if (code == null) {
      code = dictionary.size();
      codeOfText.put(text, code);
      dictionary.add(text);
      dictionaryBytes += BYTES_PER_ENTRY + text.length();
    }
    return code;
  }

  public void add(@Nullable String text) {
    if (text == null) {
      addNull();
    } else {
      addCode(code(text));
    }
  }

  public void addCodes(long[] source, int from, int to) {
    reserve(to - from);
    int shift = size - from;
    for (int i = from; i < to; i++) {
      codes[shift + i] = (int) source[i];
    }
    size += to - from;
  }

  public void addCode(int code) {
    reserve(1);
    codes[size++] = code;
  }

  /**
   * Adds texts that are already numbered. While the same {@code texts} object keeps coming, each
   * number is looked up only once, so it must always give the same text.
   */
  public void addAll(IntFunction<String> texts, int[] numbers, int from, int to) {
    translateFrom(texts);
    reserve(to - from);
    int[] target = codes;
    int shift = size - from;
    for (int i = from; i < to; i++) {
      target[shift + i] = codeOf(texts, numbers[i]);
    }
    size += to - from;
  }

  /** Adds one such text several times. */
  public void repeat(IntFunction<String> texts, int number, int count) {
    translateFrom(texts);
    addRun(codeOf(texts, number), count);
  }

  private void translateFrom(IntFunction<String> texts) {
    if (!texts.equals(translated)) {
      translated = texts;
      Arrays.fill(translation, NO_CODE);
    }
  }

  private int codeOf(IntFunction<String> texts, int number) {
    int code = number >= 0 && number < translation.length ? translation[number] : NO_CODE;
    return code != NO_CODE ? code : translate(texts, number);
  }

  private int translate(IntFunction<String> texts, int number) {
    if (number == NO_CODE) {
      return NO_CODE;
    }
    int known = translation.length;
    if (number >= known) {
      translation = Arrays.copyOf(translation, 2 * number + 16);
      Arrays.fill(translation, known, translation.length, NO_CODE);
    }
    translation[number] = code(texts.apply(number));
    return translation[number];
  }

  @Override
  int capacity() {
    return codes.length;
  }

  @Override
  void resize(int capacity) {
    codes = Arrays.copyOf(codes, capacity);
  }

  @Override
  void fill(int from, int to, long code) {
    Arrays.fill(codes, from, to, (int) code);
  }

  @Override
  void clear() {
    super.clear();
    codeOfText.clear();
    dictionary = new ArrayList<>();
    lexicon = dictionary::get;
    dictionaryBytes = 0;
    translated = null;
  }

  @Override
  long bytes() {
    return (long) Integer.BYTES * size + dictionaryBytes;
  }

  @Override
  void addPlaceholder() {
    addCode(NO_CODE);
  }

  @Override
  void addValue(Object value) {
    add((String) value);
  }

  @Override
  Object value(int row) {
    return at(row);
  }

  @Override
  void addSlots(Vector source, int from, int to) {
    TextVector texts = (TextVector) source;
    addAll(texts.lexicon, texts.codes(), from, to);
  }
}
