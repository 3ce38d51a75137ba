package org.hmmseg;

/** Which tokens a segmenter gives. A unit is one Han character, or a run of letters or digits. */
public enum Mode {
  /** The segmenter's words, without overlap. */
  WORDS,
  /** The units, which depend on no model or dictionary. */
  CHARS,
  /** The units; each word, and each known word inside it, is stacked on its first unit. */
  INDEX,
  /** The units; each word is stacked on its first unit. */
  QUERY
}
