package org.hmmseg;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The JNI surface. It checks nothing: callers keep handles alive and ranges right. */
final class Native {
  static final int TOKENIZE = 0;
  static final int PIECE = 1;
  static final int LAST_PIECE = 2;
  static final int FOLD = 3;
  static final int PINYIN = 4;

  static {
    NativeLibrary.load();
  }

  private Native() {}

  static native String version();

  static native String optionName(int index);

  static native String typeName(int type);

  static native long builtInModel();

  static native long readModel(byte[] data, byte[] name);

  static native long addDictionary(long base, byte[] text, byte[] name);

  static native long modelFingerprint(long model);

  static native long retainModel(long model);

  static native void releaseModel(long model);

  /** The options are names and values in turn, each ended by NUL. */
  static native long newSegmenter(long model, byte[] options);

  static native void freeSegmenter(long segmenter);

  static native long segmenterFingerprint(long segmenter);

  static native void reset(long segmenter);

  static native long setPinyinLimits(long segmenter, int stack, int terms);

  /**
   * Returns the number of tokens in the high half and the length of the terms in the low half. If
   * either array is too short, neither is written and {@link #fetch} gets the result.
   */
  static native long run(long segmenter, int action, char[] text, int offset, int length,
      int[] tokens, char[] terms, long[] bases);

  static native long runBatch(
      long segmenter, char[] texts, int[] lengths, int[] tokens, char[] terms, int[] starts);

  static native void fetch(long segmenter, int[] tokens, char[] terms);

  /** Collects a list that the library gives by index and ends with null. */
  static List<String> names(IntFunction<String> name) {
    return IntStream.iterate(0, i -> i + 1).mapToObj(name).takeWhile(Objects::nonNull).toList();
  }

  static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  /** Called from native code. */
  private static void fail(int status, byte[] message) {
    throw new HmmsegException(status, new String(message, StandardCharsets.UTF_8));
  }
}
