package org.hmmseg.lucene;

import org.hmmseg.Segmenter;

/**
 * Lends segmenters, for one field at a time. Lucene keeps a tokenizer for each thread and never
 * says when it is done with it, so tokenizers must not own native memory.
 */
public interface SegmenterSource {
  Lease borrow();

  /** The use of a segmenter. Close it once. */
  record Lease(Segmenter segmenter, SegmenterPool pool) implements AutoCloseable {
    @Override
    public void close() {
      pool.giveBack(this);
    }
  }
}
