package org.hmmseg.server;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.hmmseg.lucene.Resources;

/** The server's config folder. No name and no link leads out of it. */
record ConfigFolder(Path root) implements Resources {
  @Override
  public InputStream open(String file) throws IOException {
    try {
      return Files.newInputStream(locate(file));
    } catch (NoSuchFileException e) {
      throw new IOException("no such file in the config folder");
    } catch (AccessDeniedException e) {
      throw new IOException("the server may not read it");
    }
  }

  /** A value that changes when the file does, or goes missing, or is made readable. */
  Object stamp(String file) {
    try {
      Path path = locate(file);
      BasicFileAttributes about = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(
          about.fileKey(), about.size(), about.lastModifiedTime(), Files.isReadable(path));
    } catch (IOException e) {
      return e.toString();
    }
  }

  private Path locate(String file) throws IOException {
    Path folder = root.toAbsolutePath().normalize();
    Path path = folder.resolve(file).normalize();
    if (!path.startsWith(folder) || !staysInside(path, folder)) {
      throw new IOException("outside the config folder");
    }
    if (!Files.isRegularFile(path)) {
      throw new IOException("not a regular file");
    }
    return path;
  }

  private static boolean staysInside(Path path, Path folder) throws FileSystemException {
    try {
      return path.toRealPath().startsWith(folder.toRealPath());
    } catch (FileSystemException e) {
      throw e;
    } catch (IOException | SecurityException e) { // the server's own rules refuse the link
      return false;
    }
  }
}
