package org.hmmseg.lucene;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.tests.util.TestUtil;
import org.hmmseg.Mode;
import org.hmmseg.Model;
import org.hmmseg.Options;
import org.hmmseg.Segmenter;

/** Lucene's own checks of offsets, reuse, short reads, failing readers and threads. */
public class RandomTextTest extends BaseTokenStreamTestCase {
  private static final String[] PIECES = {"中华人民共和国", "研究生命", "經濟", "图书馆", "的",
      "，", " ", "iPhone15", "3.14", "C++", "㍿", "㎡", "ﬃ", "e\u0301", "𠮷", "👩‍👩‍👧",
      "\n", "カタカナ", "xian"};

  public void testWords() throws IOException {
    check(Mode.WORDS);
  }

  public void testChars() throws IOException {
    check(Mode.CHARS);
  }

  public void testIndex() throws IOException {
    check(Mode.INDEX);
  }

  public void testQuery() throws IOException {
    check(Mode.QUERY);
  }

  public void testQueryAnalyzers() throws IOException {
    for (Preset preset : List.of(Preset.SEARCH, Preset.PINYIN)) {
      try (Analyzer analyzer = new HmmsegAnalyzer(preset)) {
        checkRandomData(random(), analyzer, 30, 20, false, false);
        checkAnalysisConsistency(random(), analyzer, true, chinese(10), false);
      }
    }
  }

  public void testPiecesGiveTheTokensOfTheWhole() throws IOException {
    try (Analyzer analyzer = new HmmsegAnalyzer(Preset.WORDS); Segmenter whole = new Segmenter()) {
      for (int length : new int[] {4095, 4096, 4097, 8192, 20_000}) {
        try (TokenStream abandoned = analyzer.tokenStream("", chinese(5000))) {
          abandoned.reset();
          assertTrue(abandoned.incrementToken());
        }
        String text = chinese(length).substring(0, length);
        List<String> expected =
            whole.tokenize(text).stream().map(token -> token.term() + token.startOffset()).toList();
        assertEquals(expected, termsAndStarts(analyzer, text));
      }
    }
  }

  private static void check(Mode mode) throws IOException {
    // A stacked word ends later than its unit but has the same position length.
    boolean isGraph = mode == Mode.WORDS || mode == Mode.CHARS;
    try (Model model = Model.builtIn();
         SegmenterPool pool = new SegmenterPool(model, Options.of(mode));
         Analyzer analyzer = new HmmsegAnalyzer(Preset.INDEX, mode, pool)) {
      checkRandomData(random(), analyzer, 400, 20, false, isGraph);
      checkRandomData(random(), analyzer, 4, 10_000, false, isGraph);
      for (int i = 0; i < 100; i++) {
        checkAnalysisConsistency(random(), analyzer, i % 2 == 0, chinese(i), isGraph);
      }
    }
  }

  private static String chinese(int pieces) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < pieces; i++) {
      text.append(PIECES[TestUtil.nextInt(random(), 0, PIECES.length - 1)]);
    }
    return text.toString();
  }

  private static List<String> termsAndStarts(Analyzer analyzer, String text) throws IOException {
    List<String> found = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream("", new StringReader(text))) {
      CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
      OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        found.add(term.toString() + offsets.startOffset());
      }
      stream.end();
      assertEquals(text.length(), offsets.endOffset());
    }
    return found;
  }
}
