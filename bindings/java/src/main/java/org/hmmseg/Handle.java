package org.hmmseg;

import java.lang.ref.Cleaner;
import java.util.function.LongConsumer;

/**
 * A native pointer that is freed once, by {@link #close} or after its owner is collected. The owner
 * uses it only while holding its own lock, which also keeps the owner reachable.
 */
final class Handle {
  private static final Cleaner CLEANER = newCleaner();

  private final Cleaner.Cleanable cleanable;
  private long pointer;

  Handle(Object owner, long pointer, LongConsumer free) {
    this.pointer = pointer;
    this.cleanable = CLEANER.register(owner, () -> free.accept(pointer));
  }

  long get() {
    if (pointer == 0) {
      throw new IllegalStateException("this hmmseg object is closed");
    }
    return pointer;
  }

  void close() {
    pointer = 0;
    cleanable.clean();
  }

  /** The JDK's own thread is best, since Lucene's test framework reports any other as a leak. */
  private static Cleaner newCleaner() {
    try {
      return Cleaner.create();
    } catch (SecurityException e) { // OpenSearch 2 forbids that thread's group
      return Cleaner.create(work -> new Thread(work, "hmmseg-cleaner"));
    }
  }
}
