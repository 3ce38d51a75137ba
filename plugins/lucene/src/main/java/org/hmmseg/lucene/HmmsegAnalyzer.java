package org.hmmseg.lucene;

import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.util.AttributeFactory;
import org.hmmseg.Mode;
import org.hmmseg.Model;
import org.hmmseg.Options;

/**
 * An analyzer for Chinese and mixed text.
 *
 * <pre>{@code
 * IndexWriterConfig config = new IndexWriterConfig(new HmmsegAnalyzer());
 * QueryBuilder queries = new QueryBuilder(new HmmsegAnalyzer(Preset.SEARCH));
 * }</pre>
 */
public final class HmmsegAnalyzer extends Analyzer {
  private final Preset preset;
  private final Mode mode;
  private final SegmenterSource source;
  private final SegmenterPool ownPool;

  /** {@link Preset#INDEX}, with the built-in model. */
  public HmmsegAnalyzer() {
    this(Preset.INDEX);
  }

  public HmmsegAnalyzer(Preset preset) {
    this(preset, builtInPool(preset));
  }

  /** The preset decides the mode. The model may be closed afterwards. */
  public HmmsegAnalyzer(Preset preset, Model model, Options options) {
    this(preset, new SegmenterPool(model, options.with("mode", preset.mode().name())));
  }

  /** Borrows segmenters, whose mode is {@code mode}, from a source that the caller looks after. */
  public HmmsegAnalyzer(Preset preset, Mode mode, SegmenterSource source) {
    this(preset, mode, source, null);
  }

  private HmmsegAnalyzer(Preset preset, SegmenterPool pool) {
    this(preset, preset.mode(), pool, pool);
  }

  private HmmsegAnalyzer(Preset preset, Mode mode, SegmenterSource source, SegmenterPool ownPool) {
    this.preset = preset;
    this.mode = mode;
    this.source = source;
    this.ownPool = ownPool;
  }

  private static SegmenterPool builtInPool(Preset preset) {
    try (Model model = Model.builtIn()) {
      return new SegmenterPool(model, Options.of(preset.mode()));
    }
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    AttributeFactory factory = attributeFactory(field);
    Tokenizer tokenizer = preset == Preset.PINYIN ? new PinyinTokenizer(factory, source)
                                                  : new HmmsegTokenizer(factory, source, mode);
    return new TokenStreamComponents(
        tokenizer, preset == Preset.SEARCH ? new RankFilter(tokenizer) : tokenizer);
  }

  @Override
  protected TokenStream normalize(String field, TokenStream in) {
    return new FoldFilter(in, source);
  }

  @Override
  public void close() {
    super.close();
    if (ownPool != null) {
      ownPool.close();
    }
  }
}
