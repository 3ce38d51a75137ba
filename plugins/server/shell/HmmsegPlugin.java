package org.hmmseg.plugin;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.__engine__.common.settings.Settings;
import org.__engine__.index.IndexModule;
import org.__engine__.index.analysis.AnalyzerProvider;
import org.__engine__.index.analysis.AnalyzerScope;
import org.__engine__.index.analysis.PreConfiguredTokenFilter;
import org.__engine__.index.analysis.TokenFilterFactory;
import org.__engine__.index.analysis.TokenizerFactory;
import org.__engine__.index.shard.IndexEventListener;
import org.__engine__.index.shard.IndexShard;
import org.__engine__.index.shard.IndexShardState;
import org.__engine__.indices.analysis.AnalysisModule.AnalysisProvider;
import org.__engine__.plugins.AnalysisPlugin;
import org.__engine__.plugins.Plugin;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.Version;
import org.hmmseg.Mode;
import org.hmmseg.lucene.FoldFilter;
import org.hmmseg.lucene.HmmsegAnalyzer;
import org.hmmseg.lucene.HmmsegTokenizer;
import org.hmmseg.lucene.PinyinTokenizer;
import org.hmmseg.lucene.Preset;
import org.hmmseg.lucene.RankFilter;
import org.hmmseg.lucene.SegmenterSource;
import org.hmmseg.server.IndexSource;
import org.hmmseg.server.Node;

/**
 * The plugin for both servers. The parts of their APIs that it uses differ only in two names,
 * which Maven writes into this package's sources.
 */
public final class HmmsegPlugin extends Plugin implements AnalysisPlugin {
  private static final AttributeFactory ATTRIBUTES = TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY;
  /** Elasticsearch 9 counts each term as a clause, where Lucene counts each position. */
  private static final boolean COUNTS_TERMS =
      "__engine__".equals("elasticsearch") && Version.LATEST.major >= 10;

  private final Node node;

  public HmmsegPlugin(Settings settings, Path configFolder) {
    node = new Node(configFolder);
  }

  @Override
  public Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> getAnalyzers() {
    Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> analyzers = new HashMap<>();
    for (Preset preset : Preset.values()) {
      analyzers.put(preset.id(), provider(preset.mode(), (name, source) -> {
        SegmenterSource segmenters = preset == Preset.PINYIN ? withinLimits(source) : source;
        return new Provider(name, new HmmsegAnalyzer(preset, source.mode(), segmenters));
      }));
    }
    return analyzers;
  }

  @Override
  public Map<String, AnalysisProvider<TokenizerFactory>> getTokenizers() {
    return Map.of(Preset.INDEX.id(), provider(Preset.INDEX.mode(), HmmsegPlugin::tokenizer),
        Preset.PINYIN.id(), provider(Preset.PINYIN.mode(), HmmsegPlugin::pinyinTokenizer));
  }

  @Override
  public Map<String, AnalysisProvider<TokenFilterFactory>> getTokenFilters() {
    return Map.of("hmmseg_fold", provider(Preset.INDEX.mode(), Fold::new));
  }

  @Override
  public List<PreConfiguredTokenFilter> getPreConfiguredTokenFilters() {
    return List.of(PreConfiguredTokenFilter.singleton("hmmseg_rank", false, RankFilter::new));
  }

  @Override
  public void onIndexModule(IndexModule module) {
    module.addSearchOperationListener(new PinyinHighlights());
    module.addIndexEventListener(new IndexEventListener() {
      @Override
      public void indexShardStateChanged(
          IndexShard shard, IndexShardState previous, IndexShardState current, String reason) {
        if (current == IndexShardState.CLOSED) {
          node.models().shardClosed(shard);
        } else {
          node.models().shardOpened(shard, shard.indexSettings());
        }
      }
    });
  }

  @Override
  public void close() {
    node.close();
  }

  private <T> AnalysisProvider<T> provider(Mode mode, BiFunction<String, IndexSource, T> make) {
    return (index, environment, name, settings) -> {
      return make.apply(name, node.models().source(index, name, toMap(settings), mode));
    };
  }

  /** Leaves out what the server adds to a component's settings. */
  private static Map<String, List<String>> toMap(Settings settings) {
    Map<String, List<String>> map = new HashMap<>();
    for (String key : settings.keySet()) {
      if (!key.equals("type") && !key.startsWith("index.")) {
        map.put(key, settings.getAsList(key, List.of(), false));
      }
    }
    return map;
  }

  private static TokenizerFactory tokenizer(String name, IndexSource source) {
    return TokenizerFactory.newFactory(
        name, () -> new HmmsegTokenizer(ATTRIBUTES, source, source.mode()));
  }

  private static TokenizerFactory pinyinTokenizer(String name, IndexSource source) {
    return TokenizerFactory.newFactory(
        name, () -> new PinyinTokenizer(ATTRIBUTES, withinLimits(source)));
  }

  /**
   * The limit can change while a server runs. Where terms count, a tenth is left for a search's
   * other clauses, and the rarest characters come in only if four initials fit in two fields.
   */
  private static SegmenterSource withinLimits(IndexSource source) {
    return () -> {
      int clauses = IndexSearcher.getMaxClauseCount();
      int stack = COUNTS_TERMS ? clauses / 8 : clauses;
      int terms = COUNTS_TERMS ? clauses - clauses / 10 : Integer.MAX_VALUE;
      SegmenterSource.Lease lease = source.borrow();
      lease.segmenter().setPinyinLimits(stack, terms);
      return lease;
    };
  }

  private record Provider(String name, Analyzer get) implements AnalyzerProvider<Analyzer> {
    @Override
    public AnalyzerScope scope() {
      return AnalyzerScope.INDEX;
    }
  }

  private record Fold(String name, IndexSource source) implements TokenFilterFactory {
    @Override
    public TokenStream create(TokenStream input) {
      return FoldFilter.unlessFolded(input, source);
    }

    @Override
    public TokenStream normalize(TokenStream input) {
      return new FoldFilter(input, source);
    }
  }
}
