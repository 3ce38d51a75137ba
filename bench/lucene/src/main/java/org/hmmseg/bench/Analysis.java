package org.hmmseg.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cn.smart.HMMChineseTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.hmmseg.lucene.HmmsegAnalyzer;
import org.hmmseg.lucene.Preset;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.wltea.analyzer.lucene.IKAnalyzer;

/** Tokenising and indexing on one thread. The peers run as bare tokenizers, with no filter. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
public class Analysis {
  static final String OURS = "hmmseg";
  private static final Map<String, Supplier<Analyzer>> PEERS =
      Map.of("smartcn", Smartcn::new, "ik_smart", () -> new IKAnalyzer(true));

  @Param({OURS, "smartcn", "ik_smart"}) public String tool;

  private Analyzer words;
  private Analyzer indexing;

  @Setup
  public void makeAnalyzers() {
    words = tool.equals(OURS) ? new HmmsegAnalyzer(Preset.WORDS) : PEERS.get(tool).get();
    indexing = tool.equals(OURS) ? new HmmsegAnalyzer() : words;
  }

  @Benchmark
  public long words(Texts texts, Speed speed) throws IOException {
    speed.start();
    long characters = 0;
    for (String field : texts.fields) {
      characters += readTerms(field);
    }
    speed.stop(texts.bytes);
    return characters;
  }

  /** With positions, into memory, up to and including the commit. */
  @Benchmark
  public void indexing(Texts texts, Speed speed) throws IOException {
    speed.start();
    try (Directory directory = new ByteBuffersDirectory();
         IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(indexing))) {
      for (String field : texts.fields) {
        writer.addDocument(List.of(new TextField("text", field, Field.Store.NO)));
      }
    }
    speed.stop(texts.bytes);
  }

  private long readTerms(String field) throws IOException {
    long characters = 0;
    try (TokenStream stream = words.tokenStream("text", field)) {
      CharTermAttribute term = stream.getAttribute(CharTermAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        characters += term.length();
      }
      stream.end();
    }
    return characters;
  }

  private static final class Smartcn extends Analyzer {
    @Override
    protected TokenStreamComponents createComponents(String field) {
      return new TokenStreamComponents(new HMMChineseTokenizer());
    }
  }
}
