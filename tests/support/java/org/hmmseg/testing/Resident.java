package org.hmmseg.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Assume;

/** This process's memory. The heap of the tests is touched in advance, so growth is native. */
public final class Resident {
  private Resident() {}

  public static long mebibytes() throws IOException {
    Path status = Path.of("/proc/self/status");
    Assume.assumeTrue("this needs Linux", Files.exists(status));
    return Long.parseLong(Files.readString(status).split("RssAnon:\\s*")[1].split(" ")[0]) / 1024;
  }
}
