package org.hmmseg.lucene;

import org.hmmseg.Mode;

/** The ready-made analyzers. */
public enum Preset {
  /** Units with words stacked on them. For documents, and safe for every kind of query. */
  INDEX("hmmseg", Mode.INDEX),
  /** Ranks best against {@link #INDEX}. Phrases need {@link #CHARS} beside it. */
  SEARCH("hmmseg_search", Mode.QUERY),
  /** Units alone: for phrases and synonyms, or for an index that depends on no model. */
  CHARS("hmmseg_chars", Mode.CHARS),
  /** Plain words. */
  WORDS("hmmseg_words", Mode.WORDS),
  /** For queries that may hold pinyin, against {@link #INDEX}. */
  PINYIN("hmmseg_pinyin", Mode.CHARS);

  private final String id;
  private final Mode mode;

  Preset(String id, Mode mode) {
    this.id = id;
    this.mode = mode;
  }

  /** Its name in Elasticsearch and OpenSearch. */
  public String id() {
    return id;
  }

  public Mode mode() {
    return mode;
  }
}
