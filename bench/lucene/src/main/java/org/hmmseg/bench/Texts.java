package org.hmmseg.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The lines of a file, cut into fields of at most {@code length} characters. */
@State(Scope.Benchmark)
public class Texts {
  @Param("") public String file;
  @Param("5000") public int length;

  final List<String> fields = new ArrayList<>();
  long bytes;

  @Setup
  public void read() throws IOException {
    for (String line : Files.readAllLines(Path.of(file))) {
      bytes += line.getBytes(StandardCharsets.UTF_8).length;
      for (int start = 0; start < line.length(); start += length) {
        fields.add(line.substring(start, Math.min(start + length, line.length())));
      }
    }
  }
}
