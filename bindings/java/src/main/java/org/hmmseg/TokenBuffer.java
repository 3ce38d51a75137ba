package org.hmmseg;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The tokens of one call, read by index without allocation. The segmenter owns it, and overwrites
 * it on its next call. In a stream, offsets and positions count from the stream's start.
 */
public final class TokenBuffer {
  // The fields of hmmseg_token, as ints.
  private static final int START = 0;
  private static final int END = 1;
  private static final int TERM_OFFSET = 2;
  private static final int TERM_LENGTH = 3;
  private static final int POSITION = 4;
  private static final int LENGTH_TYPE_FLAGS = 5;
  private static final int STRIDE = 6;
  private static final int STACKED = 1 << 24;

  private static final String[] TYPES = Native.names(Native::typeName).toArray(new String[0]);

  int[] tokens = new int[64 * STRIDE];
  char[] terms = new char[128];
  int termsLength;
  final long[] bases = new long[2];
  private int size;

  TokenBuffer() {}

  /** Takes the sizes that a native call gave, and copies its result if that call could not. */
  TokenBuffer accept(long segmenter, long sizes) {
    size = 0;
    int count = Math.toIntExact(sizes >>> 32);
    int ints = Math.multiplyExact(count, STRIDE);
    termsLength = Math.toIntExact(sizes & 0xFFFFFFFFL);
    if (ints > tokens.length || termsLength > terms.length) {
      tokens = ints > tokens.length ? new int[Math.max(ints, ints + ints / 2)] : tokens;
      terms = termsLength > terms.length
          ? new char[Math.max(termsLength, termsLength + termsLength / 2)]
          : terms;
      Native.fetch(segmenter, tokens, terms);
    }
    size = count;
    return this;
  }

  public int size() {
    return size;
  }

  /** The array that holds every term; see {@link #termOffset} and {@link #termLength}. */
  public char[] terms() {
    return terms;
  }

  public int termOffset(int index) {
    return field(index, TERM_OFFSET);
  }

  public int termLength(int index) {
    return field(index, TERM_LENGTH);
  }

  public String term(int index) {
    return new String(terms, termOffset(index), termLength(index));
  }

  public long startOffset(int index) {
    return bases[0] + field(index, START);
  }

  public long endOffset(int index) {
    return bases[0] + field(index, END);
  }

  public long position(int index) {
    return bases[1] + field(index, POSITION);
  }

  public int positionLength(int index) {
    return field(index, LENGTH_TYPE_FLAGS) & 0xFFFF;
  }

  public String type(int index) {
    return TYPES[field(index, LENGTH_TYPE_FLAGS) >>> 16 & 0xFF];
  }

  public boolean stacked(int index) {
    return (field(index, LENGTH_TYPE_FLAGS) & STACKED) != 0;
  }

  /** Copies all tokens into a list, which outlives the segmenter's next call. */
  public List<Token> toList() {
    return toList(0, size);
  }

  List<Token> toList(int from, int to) {
    Token[] list = new Token[to - from];
    Arrays.setAll(list, i -> token(from + i));
    return List.of(list);
  }

  private Token token(int i) {
    return new Token(
        term(i), startOffset(i), endOffset(i), position(i), positionLength(i), type(i), stacked(i));
  }

  private int field(int index, int field) {
    return tokens[Objects.checkIndex(index, size) * STRIDE + field];
  }
}
