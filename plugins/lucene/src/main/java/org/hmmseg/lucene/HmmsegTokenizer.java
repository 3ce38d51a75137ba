package org.hmmseg.lucene;

import java.io.IOException;
import org.apache.lucene.util.AttributeFactory;
import org.hmmseg.Mode;
import org.hmmseg.Segmenter;
import org.hmmseg.TokenBuffer;

/**
 * Cuts text of any length, in bounded memory. Outside words mode its tokens differ from the
 * library's in two ways:
 *
 * <ul>
 *   <li>A stacked word has position length 1. Lucene's query builders would otherwise spell out a
 *       graph, which loses phrase matches and exceeds clause limits.
 *   <li>Units never overlap: where one character gives several, as ㎡ does, the first takes the
 *       character and the others are empty. The fast vector highlighter fails on an overlap.
 * </ul>
 */
public final class HmmsegTokenizer extends BufferTokenizer {
  private static final int PIECE_LENGTH = 4096;

  private final boolean hasUnits;
  private long unitPosition = -1;
  private long unitEnd;
  private long earliestStart;

  /** {@code mode} is that of the source's segmenters. */
  public HmmsegTokenizer(AttributeFactory factory, SegmenterSource source, Mode mode) {
    super(factory, source, PIECE_LENGTH);
    hasUnits = mode != Mode.WORDS;
  }

  @Override
  TokenBuffer cut(Segmenter segmenter, char[] piece, int length, boolean first) {
    boolean last = length < piece.length;
    if (first && last) {
      return segmenter.tokenize(piece, 0, length);
    }
    if (first) {
      segmenter.reset();
    }
    return segmenter.feed(piece, 0, length, last);
  }

  @Override
  void emit(TokenBuffer tokens, int index) {
    if (hasUnits && tokens.position(index) != unitPosition) {
      unitPosition = tokens.position(index);
      earliestStart = unitEnd;
    }
    if (hasUnits && !tokens.stacked(index)) {
      unitEnd = tokens.endOffset(index);
    }
    fill(index, Math.max(tokens.startOffset(index), earliestStart));
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    unitPosition = -1;
    unitEnd = 0;
    earliestStart = 0;
  }
}
