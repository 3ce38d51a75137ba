package org.hmmseg.server;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotSame;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hmmseg.Mode;
import org.hmmseg.NativeLibrary;
import org.hmmseg.lucene.SegmenterSource.Lease;
import org.hmmseg.testing.Resident;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ModelsTest {
  private static final String WORD = "岚澈的云盘";

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();
  private Path config;
  private Path file;
  private Models models;

  @Before
  public void setUp() throws IOException {
    NativeLibrary.loadFrom(Path.of(System.getProperty("hmmseg.build"), "lib"));
    config = temporary.newFolder().toPath();
    file = Files.writeString(config.resolve("user.dic"), WORD);
    models = new Models(config);
  }

  @Test
  public void indexesShareAModelUntilTheLastCloses() {
    IndexSource first = open("first", "dict", "user.dic");
    IndexSource second = open("second", "dict", "user.dic");
    assertSame(first.model, second.model);
    assertNotSame(first.model, open("third", "user_words", WORD).model);
    close("first");
    assertTrue(second.model.isLoaded());
    close("second");
    assertFalse(second.model.isLoaded());
    assertTrue("a late user loads it again", knowsWord(first));
  }

  @Test
  public void aBrokenOrMissingFileKeepsTheLastGoodWords() throws IOException {
    IndexSource source = open("index", "dict", "user.dic");
    Files.write(file, new byte[] {(byte) 0xB4, (byte) 0xCA});
    models.sweep();
    assertTrue(knowsWord(source));
    Files.delete(file);
    models.sweep();
    assertTrue(knowsWord(source));
    Files.writeString(file, "别的词");
    models.sweep();
    assertFalse(knowsWord(source));
  }

  @Test
  public void reloadsWhileOthersTokenise() throws IOException {
    IndexSource source = open("index", "dict", "user.dic");
    CompletableFuture<Boolean> load = CompletableFuture.supplyAsync(
        () -> IntStream.range(0, 100_000).parallel().allMatch(i -> knowsWord(source)));
    for (int edit = 0; !load.isDone(); edit++) {
      Files.writeString(file, WORD + "\n新词" + edit);
      models.sweep();
    }
    assertTrue(load.join());
  }

  @Test
  public void filesStayInsideTheConfigFolder() throws IOException {
    Path outside = Files.writeString(config.resolveSibling("outside.dic"), WORD);
    Files.createSymbolicLink(config.resolve("out"), outside);
    for (String setting : List.of("dict", "stop_list", "model")) {
      for (String name : List.of("../outside.dic", "../none", outside.toString(), "out")) {
        assertRefused(setting, name, "outside the config folder");
      }
    }
    Files.createSymbolicLink(config.resolve("in"), file);
    assertTrue(knowsWord(open("index", "dict", "in")));
  }

  @Test
  public void onlyFilesOfASaneSizeAreRead() throws IOException {
    try (RandomAccessFile huge = new RandomAccessFile(config.resolve("huge").toFile(), "rw")) {
      huge.setLength(1L << 32);
    }
    assertRefused("dict", "huge", "larger than 64 MiB");
    assertRefused("dict", ".", "not a regular file");
    assertRefused("dict", "none", "no such file in the config folder");
  }

  /** The sources stay reachable, so the collector cannot be what frees their models. */
  @Test
  public void aThousandIndexesLeakNothing() throws IOException {
    Files.writeString(file,
        IntStream.range(0, 2000)
            .mapToObj(i -> "词" + (char) ('一' + i) + "条")
            .collect(Collectors.joining("\n")));
    List<IndexSource> closed = new ArrayList<>();
    long before = 0;
    for (int i = -100; i < 1000; i++) {
      before = i == 0 ? Resident.mebibytes() : before;
      Map<String, List<String>> settings =
          Map.of("dict", List.of("user.dic"), "user_words", List.of(WORD, "第" + i + "词"));
      IndexSource source = models.source("index", "test", settings, Mode.WORDS);
      models.shardOpened("shard", "index");
      assertTrue(knowsWord(source));
      close("shard");
      closed.add(source);
    }
    long growth = Resident.mebibytes() - before;
    assertTrue("grew by " + growth + " MiB", growth < 24);
    assertTrue(closed.stream().noneMatch(source -> source.model.isLoaded()));
  }

  private IndexSource open(String index, String setting, String value) {
    models.shardOpened(index, index);
    return models.source(index, "test", Map.of(setting, List.of(value)), Mode.WORDS);
  }

  private void close(String shard) {
    models.shardClosed(shard);
    models.sweep();
    models.sweep();
  }

  private void assertRefused(String setting, String name, String cause) {
    Exception error =
        assertThrows(IllegalArgumentException.class, () -> open("index", setting, name));
    assertEquals("hmmseg [test]: " + setting + ": " + name + ": " + cause, error.getMessage());
  }

  private static boolean knowsWord(IndexSource source) {
    try (Lease lease = source.borrow()) {
      return lease.segmenter().terms("试用" + WORD + "吧").contains(WORD);
    }
  }
}
