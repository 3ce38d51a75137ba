package org.hmmseg.lucene;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;

/**
 * For queries that are not phrases: makes each stacked word add a score of its own, without being
 * required.
 *
 * <p>Query builders score a stack as one synonym, with the document frequency of its commonest
 * term. They score alternatives apart only where a graph has a side path. So each stack gets one,
 * which no text can match, and 华人 becomes {@code (华 OR 华人 OR "华人 ␣") 人}. The builders
 * misread gaps in a graph, so the gaps are closed, and phrases need another analyzer.
 */
public final class RankFilter extends TokenFilter {
  /** A longer query is left as it is, to spare the clauses that all fields of a search share. */
  private static final int MAX_TOKENS = 200;
  private static final String NEVER_A_TERM = " ";

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final PositionIncrementAttribute increment =
      addAttribute(PositionIncrementAttribute.class);
  private final PositionLengthAttribute length = addAttribute(PositionLengthAttribute.class);

  private final Deque<State> output = new ArrayDeque<>();
  private boolean started;
  private boolean exhausted;

  public RankFilter(TokenStream input) {
    super(input);
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (!started) {
      started = true;
      readAhead();
    }
    if (output.isEmpty()) {
      return !exhausted && input.incrementToken();
    }
    restoreState(output.remove());
    return true;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    output.clear();
    started = false;
    exhausted = false;
  }

  private void readAhead() throws IOException {
    List<List<State>> stacks = new ArrayList<>();
    while (input.incrementToken()) {
      output.add(captureState());
      if (output.size() > MAX_TOKENS || length.getPositionLength() > 1) {
        return;
      }
      if (increment.getPositionIncrement() > 0 || stacks.isEmpty()) {
        stacks.add(new ArrayList<>());
      }
      stacks.get(stacks.size() - 1).add(output.getLast());
    }
    exhausted = true;
    if (stacks.size() < output.size()) {
      output.clear();
      stacks.forEach(this::addStack);
    }
  }

  private void addStack(List<State> stack) {
    if (stack.size() == 1) {
      add(stack.get(0), 1, 1);
      return;
    }
    for (int i = 0; i < stack.size(); i++) {
      add(stack.get(i), i == 0 ? 1 : 0, 2);
    }
    add(stack.get(stack.size() - 1), 0, 1);
    term.setEmpty().append(NEVER_A_TERM);
    add(captureState(), 1, 1);
  }

  private void add(State token, int positionIncrement, int positionLength) {
    restoreState(token);
    increment.setPositionIncrement(positionIncrement);
    length.setPositionLength(positionLength);
    output.add(captureState());
  }
}
