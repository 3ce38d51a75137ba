package org.hmmseg.plugin;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.elasticsearch.cluster.metadata.IndexMetadata;
import org.elasticsearch.common.logging.LogConfigurator;
import org.elasticsearch.common.settings.Settings;
import org.elasticsearch.env.Environment;
import org.elasticsearch.index.IndexService.IndexCreationContext;
import org.elasticsearch.index.IndexSettings;
import org.elasticsearch.index.IndexVersion;
import org.elasticsearch.index.analysis.IndexAnalyzers;
import org.elasticsearch.indices.analysis.AnalysisModule;
import org.elasticsearch.plugins.scanners.StablePluginsRegistry;
import org.hmmseg.NativeLibrary;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Runs the plugin in Elasticsearch's own analysis module, for versions with no server to hand. */
public class ApiTest {
  @Rule public final TemporaryFolder home = new TemporaryFolder();

  @Test
  public void buildsTheAnalyzersOfAnIndex() throws IOException {
    Files.writeString(home.getRoot().toPath().resolve("user.dic"), "岚澈");
    try (IndexAnalyzers analyzers = build(
             Settings.builder()
                 .put("index.analysis.tokenizer.own.type", "hmmseg")
                 .putList("index.analysis.tokenizer.own.dict", "user.dic")
                 .put("index.analysis.analyzer.own.tokenizer", "own")
                 .putList("index.analysis.analyzer.own.filter", "hmmseg_fold", "hmmseg_rank"))) {
      assertEquals(List.of("岚", "岚澈", "岚澈", " ", "澈"), terms(analyzers.get("own"), "嵐澈"));
      assertEquals("pyth", analyzers.get("own").normalize("", "PYTH").utf8ToString());
      assertEquals(List.of("a", "380"), terms(analyzers.get("hmmseg_chars"), "Ａ380"));
      assertEquals(List.of("a380"), terms(analyzers.get("hmmseg_words"), "Ａ380"));
      assertTrue(terms(analyzers.get("hmmseg"), "北京").contains("北京"));
      assertTrue(terms(analyzers.get("hmmseg_pinyin"), "beijing").contains("京"));
    }
  }

  @Test
  public void namesABadSetting() {
    Settings.Builder settings = Settings.builder()
                                    .put("index.analysis.analyzer.own.type", "hmmseg")
                                    .put("index.analysis.analyzer.own.fold_accents", "maybe");
    String message =
        assertThrows(IllegalArgumentException.class, () -> build(settings)).getMessage();
    assertTrue(message, message.startsWith("hmmseg [own]: ") && message.contains("fold_accents"));
  }

  private IndexAnalyzers build(Settings.Builder settings) throws IOException {
    LogConfigurator.configureESLogging();
    NativeLibrary.loadFrom(Path.of(System.getProperty("hmmseg.build"), "lib"));
    Path folder = home.getRoot().toPath();
    Settings node = Settings.builder().put("path.home", folder).build();
    IndexMetadata index =
        IndexMetadata.builder("index")
            .settings(settings.put(IndexMetadata.SETTING_VERSION_CREATED, IndexVersion.current()))
            .numberOfShards(1)
            .numberOfReplicas(0)
            .build();
    try (HmmsegPlugin plugin = new HmmsegPlugin(node, folder)) {
      return new AnalysisModule(
          new Environment(node, folder), List.of(plugin), new StablePluginsRegistry())
          .getAnalysisRegistry()
          .build(IndexCreationContext.CREATE_INDEX, new IndexSettings(index, node));
    }
  }

  private static List<String> terms(Analyzer analyzer, String text) throws IOException {
    List<String> terms = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream("", text)) {
      CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        terms.add(term.toString());
      }
      stream.end();
    }
    return terms;
  }
}
