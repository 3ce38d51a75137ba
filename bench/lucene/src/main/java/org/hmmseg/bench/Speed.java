package org.hmmseg.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Megabytes of UTF-8 in a second of the thread's CPU time, which a busy machine changes little. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Speed {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  public double megabytesPerSecond;
  private long start;

  void start() {
    start = CLOCK.getCurrentThreadCpuTime();
  }

  void stop(long bytes) {
    megabytesPerSecond = 1000.0 * bytes / (CLOCK.getCurrentThreadCpuTime() - start);
  }
}
