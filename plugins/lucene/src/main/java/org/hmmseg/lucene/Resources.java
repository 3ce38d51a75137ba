package org.hmmseg.lucene;

import java.io.IOException;
import java.io.InputStream;

/** Where the files that settings name come from. */
public interface Resources {
  /** A file passes through the heap, which a wrong name must not be able to fill. */
  int MAX_MEBIBYTES = 64;

  InputStream open(String file) throws IOException;

  /** Reads a whole file. A failure names it and the setting. */
  default byte[] read(String setting, String file) throws IOException {
    try (InputStream in = open(file)) {
      if (in.available() > MAX_MEBIBYTES << 20) {
        throw new IOException("larger than " + MAX_MEBIBYTES + " MiB");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new IOException(setting + ": " + file + ": " + e.getMessage(), e);
    }
  }
}
