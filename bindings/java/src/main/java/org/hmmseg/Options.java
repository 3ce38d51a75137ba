package org.hmmseg;

import java.util.List;

/**
 * Settings for a segmenter, by the names that hmmseg.h lists. Immutable. Names and values are
 * checked when a {@link Segmenter} is made.
 *
 * <pre>{@code Options.of(Mode.WORDS).with("stop_words", "的 了")}</pre>
 */
public final class Options {
  private static final Options DEFAULTS = new Options("");

  private final String pairs;

  private Options(String pairs) {
    this.pairs = pairs;
  }

  /** Words mode, with NFKC and case folding. */
  public static Options defaults() {
    return DEFAULTS;
  }

  public static Options of(Mode mode) {
    return DEFAULTS.with("mode", mode.name());
  }

  /** The names of all options. */
  public static List<String> names() {
    return Native.names(Native::optionName);
  }

  /** These options and one more. */
  public Options with(String name, String value) {
    if (name.indexOf('\0') >= 0 || value.indexOf('\0') >= 0) {
      throw new IllegalArgumentException("the option " + name + " holds a NUL character");
    }
    return new Options(pairs + name + '\0' + value + '\0');
  }

  byte[] encode() {
    return Native.utf8(pairs);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Options options && pairs.equals(options.pairs);
  }

  @Override
  public int hashCode() {
    return pairs.hashCode();
  }
}
