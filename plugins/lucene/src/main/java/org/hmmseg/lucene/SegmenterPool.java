package org.hmmseg.lucene;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.lucene.store.AlreadyClosedException;
import org.hmmseg.Model;
import org.hmmseg.Options;
import org.hmmseg.Segmenter;

/** Segmenters of one model and one set of options: as many as were ever in use at once. */
public final class SegmenterPool implements SegmenterSource, AutoCloseable {
  private final Model model;
  private final Options options;
  private final Deque<Lease> idle = new ConcurrentLinkedDeque<>();
  private volatile boolean closed;

  /**
   * The model may be closed afterwards.
   *
   * @throws org.hmmseg.HmmsegException if an option's name or value is unknown
   */
  public SegmenterPool(Model model, Options options) {
    idle.push(new Lease(new Segmenter(model, options), this));
    this.model = model.retain();
    this.options = options;
  }

  @Override
  public Lease borrow() {
    Lease lease = tryBorrow();
    if (lease == null) {
      throw new AlreadyClosedException("this hmmseg analyzer is closed");
    }
    return lease;
  }

  /** Gives null once the pool is closed. */
  public Lease tryBorrow() {
    Lease lease = idle.poll();
    return lease != null ? lease : grow();
  }

  /** Frees the idle segmenters now, and the others as they come back. */
  @Override
  public synchronized void close() {
    closed = true;
    model.close();
    for (Lease lease = idle.poll(); lease != null; lease = idle.poll()) {
      lease.segmenter().close();
    }
  }

  void giveBack(Lease lease) {
    idle.push(lease);
    if (closed) {
      close();
    }
  }

  private synchronized Lease grow() {
    return closed ? null : new Lease(new Segmenter(model, options), this);
  }
}
