package org.hmmseg.lucene;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;

/** CustomAnalyzer finds factories by name, and informs them, as Solr does. */
public class FactoryTest extends BaseTokenStreamTestCase {
  public void testFilesAsPeopleSaveThem() throws IOException {
    Path folder = createTempDir();
    Files.writeString(folder.resolve("a.dic"), "\uFEFF岚澈云盘\r\n\r\n");
    Files.writeString(folder.resolve("b.dic"), "澈岚\t100\tnz");
    Files.writeString(folder.resolve("stop.dic"), "\uFEFFThe\r\n\r\n\u3000of \r\n");
    try (Analyzer analyzer = CustomAnalyzer.builder(folder)
                                 .withTokenizer("hmmseg", "mode", "Words", "dict", "a.dic, b.dic",
                                     "stop_list", "stop.dic")
                                 .build()) {
      assertAnalyzesTo(
          analyzer, "the 岚澈云盘 of 澈岚", new String[] {"岚澈云盘", "澈岚"}, new int[] {2, 2});
    }
  }

  public void testFoldFilter() throws IOException {
    for (String tokenizer : new String[] {"hmmseg", "whitespace"}) {
      try (Analyzer analyzer = CustomAnalyzer.builder()
                                   .withTokenizer(tokenizer)
                                   .addTokenFilter("hmmsegFold")
                                   .build()) {
        assertTokenStreamContents(
            analyzer.tokenStream("", "ＵＳＢ 經"), new String[] {"usb", "经"});
        assertEquals("pyth", analyzer.normalize("", "PYTH").utf8ToString());
      }
    }
  }

  public void testRankFilter() throws IOException {
    try (Analyzer analyzer = CustomAnalyzer.builder()
                                 .withTokenizer("hmmseg", "mode", "query", "user_words", "岚澈")
                                 .addTokenFilter("hmmsegRank")
                                 .build()) {
      assertAnalyzesTo(analyzer, "岚澈", new String[] {"岚", "岚澈", "岚澈", " ", "澈"}, null, null,
          null, new int[] {1, 0, 0, 1, 1}, new int[] {2, 2, 1, 1, 1}, false);
    }
  }

  public void testBadSettingsAreNamed() throws IOException {
    Path folder = createTempDir();
    Files.writeString(folder.resolve("gbk.dic"), "the\n停用\n", Charset.forName("GBK"));
    String[][] cases = {{"mode", "smart", "mode is one of"}, {"dicts", "a", "'dicts'"},
        {"normalize", "maybe", "normalize"}, {"dict", "none.dic", "dict: none.dic"},
        {"dict", "gbk.dic", "dict: gbk.dic:2"}, {"stop_list", "gbk.dic", "stop_list: gbk.dic:2"},
        {"model", "gbk.dic", "model: gbk.dic"}};
    for (String[] bad : cases) {
      Exception error = expectThrows(Exception.class,
          () -> CustomAnalyzer.builder(folder).withTokenizer("hmmseg", bad[0], bad[1]));
      assertTrue(error.getMessage(), error.getMessage().contains(bad[2]));
    }
  }
}
