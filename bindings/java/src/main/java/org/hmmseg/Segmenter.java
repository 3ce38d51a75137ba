package org.hmmseg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Cuts text into tokens. Reuse it: calls on one segmenter take turns, so make one for each thread,
 * all from one {@link Model}.
 *
 * <pre>{@code
 * try (Segmenter segmenter = new Segmenter()) {
 *   List<String> words = segmenter.terms("今天天气很好");
 * }
 * }</pre>
 */
public final class Segmenter implements AutoCloseable {
  private final Handle handle;
  private final TokenBuffer buffer;

  /** The built-in model, in words mode. */
  public Segmenter() {
    this(Options.defaults());
  }

  /** The built-in model. */
  public Segmenter(Options options) {
    this(withBuiltInModel(options));
  }

  /** @throws HmmsegException if an option's name or value is unknown */
  public Segmenter(Model model, Options options) {
    this(model.newSegmenter(options));
  }

  private Segmenter(long pointer) {
    handle = new Handle(this, pointer, Native::freeSegmenter);
    buffer = new TokenBuffer();
  }

  private static long withBuiltInModel(Options options) {
    try (Model model = Model.builtIn()) {
      return model.newSegmenter(options);
    }
  }

  /** The folded terms of a text. */
  public synchronized List<String> terms(String text) {
    TokenBuffer tokens = run(Native.TOKENIZE, text);
    return IntStream.range(0, tokens.size()).mapToObj(tokens::term).toList();
  }

  /** The tokens of a text. No text is invalid. */
  public synchronized List<Token> tokenize(String text) {
    return run(Native.TOKENIZE, text).toList();
  }

  /** The same without allocation. */
  public synchronized TokenBuffer tokenize(char[] text, int offset, int length) {
    return run(Native.TOKENIZE, text, offset, length);
  }

  /** The tokens of each text, with one native call for all. */
  public synchronized List<List<Token>> tokenizeAll(List<String> texts) {
    String[] items = texts.toArray(new String[0]);
    int[] lengths = Arrays.stream(items).mapToInt(String::length).toArray();
    int[] starts = new int[items.length + 1];
    char[] joined = String.join("", items).toCharArray();
    long segmenter = handle.get();
    Arrays.fill(buffer.bases, 0);
    buffer.accept(segmenter,
        Native.runBatch(segmenter, joined, lengths, buffer.tokens, buffer.terms, starts));
    List<List<Token>> lists = new ArrayList<>(items.length);
    for (int i = 0; i < items.length; i++) {
      lists.add(buffer.toList(starts[i], starts[i + 1]));
    }
    return lists;
  }

  /**
   * Takes the next piece of a long text, cut anywhere, and gives the tokens that are now certain.
   * The stream ends with its last piece, at {@link #reset}, and at any other call that takes text.
   */
  public synchronized TokenBuffer feed(char[] piece, int offset, int length, boolean last) {
    return run(last ? Native.LAST_PIECE : Native.PIECE, piece, offset, length);
  }

  /** Abandons the stream, if there is one. */
  public synchronized void reset() {
    Native.reset(handle.get());
  }

  /**
   * Turns a query that may hold pinyin into a graph of the characters that it stands for. Tokens at
   * one position are alternatives. The mode is ignored.
   */
  public synchronized TokenBuffer tokenizePinyin(char[] query, int offset, int length) {
    return run(Native.PINYIN, query, offset, length);
  }

  /**
   * Sets how many tokens {@link #tokenizePinyin} may give at one position and in all, as
   * hmmseg_pinyin_set_limits does.
   */
  public synchronized void setPinyinLimits(int stack, int terms) {
    Native.setPinyinLimits(handle.get(), Math.max(stack, 0), Math.max(terms, 0));
  }

  /** Folds a text as terms are folded, without cutting it: for prefix and wildcard queries. */
  public synchronized String fold(String text) {
    run(Native.FOLD, text);
    return new String(buffer.terms, 0, buffer.termsLength);
  }

  /** A hash of all that decides the tokens. Equal fingerprints give equal tokens. */
  public synchronized long fingerprint() {
    return Native.segmenterFingerprint(handle.get());
  }

  @Override
  public synchronized void close() {
    handle.close();
  }

  private TokenBuffer run(int action, String text) {
    return run(action, text.toCharArray(), 0, text.length());
  }

  private TokenBuffer run(int action, char[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    long segmenter = handle.get();
    Arrays.fill(buffer.bases, 0);
    long sizes = Native.run(
        segmenter, action, text, offset, length, buffer.tokens, buffer.terms, buffer.bases);
    return buffer.accept(segmenter, sizes);
  }
}
