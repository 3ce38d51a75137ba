package org.hmmseg;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the native half of the binding. By default that happens on first use, from the jar. */
public final class NativeLibrary {
  private static final String FILE = System.mapLibraryName("hmmseg_jni");
  private static boolean loaded;

  private NativeLibrary() {}

  /**
   * Loads the library from a folder instead, for hosts whose temporary folder may not hold code.
   * Call it before any other class of this package; later it does nothing.
   */
  public static synchronized void loadFrom(Path folder) {
    if (!loaded) {
      System.load(folder.resolve(FILE).toAbsolutePath().toString());
      loaded = true;
    }
  }

  /** The version of the native library, such as "0.1.0". */
  public static String version() {
    return Native.version();
  }

  static synchronized void load() {
    if (loaded) {
      return;
    }
    String platform = System.getProperty("os.name") + "-" + System.getProperty("os.arch");
    try (InputStream in = NativeLibrary.class.getResourceAsStream(platform + "/" + FILE)) {
      if (in == null) {
        throw new UnsatisfiedLinkError(
            "this hmmseg jar has no native library for " + platform + "; build it on that system");
      }
      Path folder = Files.createTempDirectory("hmmseg");
      try {
        Files.copy(in, folder.resolve(FILE));
        loadFrom(folder);
      } finally {
        Files.deleteIfExists(folder.resolve(FILE));
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new LinkageError("cannot unpack " + FILE + " into java.io.tmpdir: " + e, e);
    }
  }
}
