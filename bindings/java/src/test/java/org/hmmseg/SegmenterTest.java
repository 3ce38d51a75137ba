package org.hmmseg;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class SegmenterTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void offsetsCountUtf16Units() {
    try (Segmenter segmenter = new Segmenter(Options.of(Mode.CHARS))) {
      assertEquals(List.of(new Token("𠮷", 0, 2, 0, 1, "<IDEOGRAPHIC>", false),
                       new Token("usb", 3, 6, 2, 1, "<ALPHANUM>", false)),
          segmenter.tokenize("𠮷，ＵＳＢ"));
    }
  }

  @Test
  public void noTextIsInvalid() {
    try (Segmenter segmenter = new Segmenter(Options.of(Mode.CHARS))) {
      assertEquals(List.of("甲", "乙"), segmenter.terms("\uDC00甲\0乙\uD800"));
      assertEquals(List.of(), segmenter.terms(""));
      assertEquals(List.of(), segmenter.tokenizeAll(List.of()));
    }
  }

  @Test
  public void buffersGrow() {
    try (Segmenter segmenter = new Segmenter(Options.of(Mode.CHARS))) {
      List<Token> tokens = segmenter.tokenize("山水".repeat(50_000));
      assertEquals(100_000, tokens.size());
      assertEquals("水", tokens.get(99_999).term());
      assertEquals(List.of("风"), segmenter.terms("风"));
    }
  }

  @Test
  public void foldsWithoutCutting() {
    try (Segmenter segmenter = new Segmenter(Options.of(Mode.INDEX))) {
      assertEquals("cafe*经济", segmenter.fold("CAFÉ*經濟"));
    }
  }

  @Test
  public void aSegmenterOutlivesItsModel() throws IOException {
    Path file = Files.writeString(folder.newFile().toPath(), "\uFEFF岚𠮷云盘 1000 nz\r\n");
    Segmenter segmenter;
    try (Model base = Model.builtIn(); Model model = base.withDictionary(file)) {
      assertNotEquals(base.fingerprint(), model.fingerprint());
      segmenter = new Segmenter(model, Options.defaults());
    }
    assertTrue(segmenter.terms("我们用岚𠮷云盘存照片").contains("岚𠮷云盘"));
    segmenter.close();
  }

  @Test
  public void errorsNameTheirCause() {
    HmmsegException option = assertThrows(
        HmmsegException.class, () -> new Segmenter(Options.defaults().with("𠮷ode", "x")));
    assertEquals(HmmsegException.Kind.ARGUMENT, option.kind());
    assertTrue(option.getMessage(), option.getMessage().contains("𠮷ode"));

    HmmsegException model =
        assertThrows(HmmsegException.class, () -> Model.read(new byte[100], "zeros.bin"));
    assertEquals(HmmsegException.Kind.FORMAT, model.kind());
    assertTrue(model.getMessage(), model.getMessage().contains("zeros.bin"));
  }

  @Test
  public void misuseThrowsInsteadOfCrashing() {
    Segmenter segmenter = new Segmenter();
    assertThrows(IndexOutOfBoundsException.class, () -> segmenter.tokenize(new char[4], 2, 3));
    assertThrows(NullPointerException.class, () -> segmenter.tokenize(null));
    assertThrows(NullPointerException.class, () -> Model.read(null, "nothing"));
    assertThrows(NullPointerException.class, () -> Model.builtIn().withDictionary(null, "nothing"));
    segmenter.close();
    segmenter.close();
    assertThrows(IllegalStateException.class, () -> segmenter.terms("关闭"));
  }

  @Test
  public void threadsTakeTurns() {
    try (Segmenter segmenter = new Segmenter(Options.of(Mode.CHARS))) {
      assertFalse(IntStream.range(0, 20_000).parallel().anyMatch(
          i -> !segmenter.terms("第" + i).equals(List.of("第", "" + i))));
    }
  }
}
