package org.hmmseg.lucene;

import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;

/** Gives {@link RankFilter} the name {@code hmmsegRank}. It takes no settings. */
public final class RankFilterFactory extends TokenFilterFactory {
  public static final String NAME = "hmmsegRank";

  public RankFilterFactory(Map<String, String> args) {
    super(args);
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("unknown settings " + args.keySet());
    }
  }

  /** The service loader requires it, and never calls it. */
  public RankFilterFactory() {
    throw defaultCtorException();
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new RankFilter(input);
  }
}
