package org.hmmseg.lucene;

import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Folds terms as the tokenizer does. Prefix and wildcard queries bypass the tokenizer. */
public final class FoldFilter extends TokenFilter {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final SegmenterSource source;

  public FoldFilter(TokenStream input, SegmenterSource source) {
    super(input);
    this.source = source;
  }

  /** Adds the filter, unless the input is an hmmseg tokenizer, whose terms are folded already. */
  public static TokenStream unlessFolded(TokenStream input, SegmenterSource source) {
    return input instanceof BufferTokenizer ? input : new FoldFilter(input, source);
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (!input.incrementToken()) {
      return false;
    }
    try (SegmenterSource.Lease lease = source.borrow()) {
      String folded = lease.segmenter().fold(term.toString());
      term.setEmpty().append(folded);
    }
    return true;
  }
}
