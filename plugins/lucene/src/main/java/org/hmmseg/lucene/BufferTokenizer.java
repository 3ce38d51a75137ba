package org.hmmseg.lucene;

import java.io.IOException;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.hmmseg.Segmenter;
import org.hmmseg.TokenBuffer;

/** Reads the input piece by piece, and turns the library's tokens into attributes. */
abstract class BufferTokenizer extends Tokenizer {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final PositionIncrementAttribute increment =
      addAttribute(PositionIncrementAttribute.class);
  private final TypeAttribute type = addAttribute(TypeAttribute.class);

  private final SegmenterSource source;
  private final char[] piece;
  private SegmenterSource.Lease lease;
  private TokenBuffer tokens;
  private int next;
  private int count;
  private int charsRead;
  private boolean exhausted;
  private long position = -1;

  BufferTokenizer(AttributeFactory factory, SegmenterSource source, int pieceLength) {
    super(factory);
    this.source = source;
    this.piece = new char[pieceLength];
  }

  /** Tokenises a piece. Only the last piece is shorter than its array. */
  abstract TokenBuffer cut(Segmenter segmenter, char[] piece, int length, boolean first);

  /** Sets the attributes of one token, by way of {@link #fill}. */
  abstract void emit(TokenBuffer tokens, int index);

  @Override
  public final boolean incrementToken() throws IOException {
    while (next == count) {
      if (exhausted) {
        return false;
      }
      readPiece();
    }
    clearAttributes();
    emit(tokens, next++);
    return true;
  }

  final void fill(int index, long startOffset) {
    term.copyBuffer(tokens.terms(), tokens.termOffset(index), tokens.termLength(index));
    offsets.setOffset(
        correctOffset((int) startOffset), correctOffset((int) tokens.endOffset(index)));
    long previous = position;
    position = tokens.position(index);
    increment.setPositionIncrement((int) (position - previous));
    type.setType(tokens.type(index));
  }

  @Override
  public final void end() throws IOException {
    super.end();
    int end = correctOffset(charsRead);
    offsets.setOffset(end, end);
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    release();
  }

  @Override
  public final void close() throws IOException {
    release();
    super.close();
  }

  private void readPiece() throws IOException {
    int length = 0;
    while (length < piece.length && !exhausted) {
      int read = input.read(piece, length, piece.length - length);
      exhausted = read < 0;
      length += Math.max(read, 0);
    }
    if (length > Integer.MAX_VALUE - charsRead) {
      throw new IllegalArgumentException("a field is longer than Lucene's offsets can count");
    }
    charsRead += length;
    boolean first = lease == null;
    if (first) {
      lease = source.borrow();
    }
    tokens = cut(lease.segmenter(), piece, length, first);
    next = 0;
    count = tokens.size();
  }

  private void release() {
    if (lease != null) {
      lease.close();
      lease = null;
    }
    tokens = null;
    next = 0;
    count = 0;
    charsRead = 0;
    exhausted = false;
    position = -1;
  }
}
