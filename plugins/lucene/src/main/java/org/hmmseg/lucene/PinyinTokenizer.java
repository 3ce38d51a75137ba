package org.hmmseg.lucene;

import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.hmmseg.Segmenter;
import org.hmmseg.TokenBuffer;

/** For queries only: turns pinyin into the characters and words that it stands for. */
public final class PinyinTokenizer extends BufferTokenizer {
  private static final int MAX_LENGTH = 10_000;

  private final PositionLengthAttribute positionLength =
      addAttribute(PositionLengthAttribute.class);

  public PinyinTokenizer(AttributeFactory factory, SegmenterSource source) {
    super(factory, source, MAX_LENGTH + 1);
  }

  @Override
  TokenBuffer cut(Segmenter segmenter, char[] piece, int length, boolean first) {
    if (length > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "hmmseg_pinyin is for queries, of at most " + MAX_LENGTH + " characters");
    }
    return segmenter.tokenizePinyin(piece, 0, length);
  }

  @Override
  void emit(TokenBuffer tokens, int index) {
    fill(index, tokens.startOffset(index));
    positionLength.setPositionLength(tokens.positionLength(index));
  }
}
