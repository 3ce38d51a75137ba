package org.hmmseg.server;

import java.io.IOException;
import org.hmmseg.Mode;
import org.hmmseg.Options;
import org.hmmseg.lucene.Config;
import org.hmmseg.lucene.SegmenterPool;
import org.hmmseg.lucene.SegmenterSource;

/** The segmenters of one tokenizer, filter or analyzer of an index. It follows reloads. */
public final class IndexSource implements SegmenterSource {
  final Object index;
  final SharedModel model;
  final Options options;
  private final Mode mode;
  private volatile SegmenterPool pool;

  IndexSource(Object index, SharedModel model, Config config) throws IOException {
    this.index = index;
    this.model = model;
    this.options = config.options();
    this.mode = config.mode();
    this.pool = model.pool(options);
  }

  public Mode mode() {
    return mode;
  }

  @Override
  public Lease borrow() {
    Lease lease = pool.tryBorrow();
    while (lease == null) {
      try {
        pool = model.pool(options);
      } catch (IOException e) {
        throw new IllegalArgumentException(e.getMessage());
      }
      lease = pool.tryBorrow();
    }
    return lease;
  }
}
