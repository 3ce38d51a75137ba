package org.hmmseg.lucene;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;

/** For Solr: {@code <filter name="hmmsegFold"/>}, with the tokenizer's mode and folding options. */
public final class FoldFilterFactory extends TokenFilterFactory implements ResourceLoaderAware {
  public static final String NAME = "hmmsegFold";

  private final FactorySource source;

  public FoldFilterFactory(Map<String, String> args) {
    super(args);
    source = new FactorySource(args);
  }

  /** The service loader requires it, and never calls it. */
  public FoldFilterFactory() {
    throw defaultCtorException();
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    source.inform(loader);
  }

  @Override
  public TokenStream create(TokenStream input) {
    return FoldFilter.unlessFolded(input, source);
  }

  @Override
  public TokenStream normalize(TokenStream input) {
    return new FoldFilter(input, source);
  }
}
