package org.hmmseg.lucene;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;

/** For Solr: {@code <tokenizer name="hmmseg" mode="index" dict="words.txt"/>}. */
public final class HmmsegTokenizerFactory extends TokenizerFactory implements ResourceLoaderAware {
  public static final String NAME = "hmmseg";

  private final FactorySource source;

  public HmmsegTokenizerFactory(Map<String, String> args) {
    super(args);
    source = new FactorySource(args);
  }

  /** The service loader requires it, and never calls it. */
  public HmmsegTokenizerFactory() {
    throw defaultCtorException();
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    source.inform(loader);
  }

  @Override
  public Tokenizer create(AttributeFactory factory) {
    return new HmmsegTokenizer(factory, source, source.mode());
  }
}
