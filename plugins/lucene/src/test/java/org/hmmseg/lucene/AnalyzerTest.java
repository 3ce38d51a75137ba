package org.hmmseg.lucene;

import java.io.IOException;
import java.io.Reader;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.util.QueryBuilder;
import org.hmmseg.Model;
import org.hmmseg.Options;
import org.hmmseg.testing.Resident;

public class AnalyzerTest extends BaseTokenStreamTestCase {
  public void testWordsAreStackedWithoutAGraph() throws IOException {
    try (Analyzer analyzer = withWord(Preset.INDEX)) {
      assertAnalyzesTo(analyzer, "岚澈，Go", new String[] {"岚", "岚澈", "澈", "go"},
          new int[] {0, 0, 1, 3}, new int[] {1, 2, 2, 5}, null, new int[] {1, 0, 1, 2},
          new int[] {1, 1, 1, 1}, false);
    }
  }

  public void testUnitsOfOneCharacterDoNotOverlap() throws IOException {
    try (Analyzer analyzer = new HmmsegAnalyzer(Preset.CHARS)) {
      assertAnalyzesTo(analyzer, "90㎡房", new String[] {"90", "m", "2", "房"},
          new int[] {0, 2, 3, 3}, new int[] {2, 3, 3, 4});
    }
  }

  public void testPrefixesAreFoldedAsTermsAre() {
    try (Analyzer search = new HmmsegAnalyzer();
         Analyzer words = new HmmsegAnalyzer(Preset.WORDS)) {
      assertEquals("cafe经", search.normalize("", "ＣAFÉ經").utf8ToString());
      assertEquals("café經", words.normalize("", "ＣAFÉ經").utf8ToString());
    }
  }

  public void testAWordScoresButIsNotRequired() {
    try (Analyzer analyzer = withWord(Preset.SEARCH)) {
      Query query = new QueryBuilder(analyzer).createBooleanQuery("f", "go，岚澈", Occur.MUST);
      assertEquals("+go +(岚 岚澈 (+岚澈 + )) +澈", query.toString("f"));
    }
  }

  public void testALongQueryHasOneClauseForEachUnit() {
    try (Analyzer analyzer = withWord(Preset.SEARCH)) {
      Query query = new QueryBuilder(analyzer).createBooleanQuery("f", "岚澈，".repeat(500));
      assertEquals(1000, ((BooleanQuery) query).clauses().size());
      assertTrue(query.toString("f").startsWith("Synonym(岚 岚澈) 澈 Synonym("));
    }
  }

  /** The heap of these tests is smaller than the field. */
  public void testAHugeFieldStreams() throws IOException {
    String sentence = "图书馆周末延长开放时间，欢迎使用 Wi-Fi 和自习室。";
    for (String text : new String[] {sentence, "山", "a"}) {
      long tokens = 0;
      int length = text.equals(sentence) ? 100_000_000 : 10_000_000;
      try (Analyzer analyzer = new HmmsegAnalyzer(Preset.WORDS);
           TokenStream stream = analyzer.tokenStream("", new Repeater(text, length))) {
        stream.reset();
        assertTrue(stream.incrementToken());
        long before = Resident.mebibytes();
        while (stream.incrementToken()) {
          tokens++;
        }
        long growth = Resident.mebibytes() - before;
        assertTrue("grew by " + growth + " MiB", growth < 32);
        stream.end();
      }
      assertTrue(tokens > length / 40_000);
    }
  }

  private static Analyzer withWord(Preset preset) {
    try (Model base = Model.builtIn(); Model model = base.withWords("岚澈")) {
      return new HmmsegAnalyzer(preset, model, Options.defaults());
    }
  }

  private static final class Repeater extends Reader {
    private final String text;
    private final int length;
    private int given;

    Repeater(String text, int length) {
      this.text = text;
      this.length = length;
    }

    @Override
    public int read(char[] buffer, int offset, int wanted) {
      int from = given % text.length();
      int count = Math.min(Math.min(wanted, length - given), text.length() - from);
      text.getChars(from, from + count, buffer, offset);
      given += count;
      return count > 0 ? count : -1;
    }

    @Override
    public void close() {}
  }
}
