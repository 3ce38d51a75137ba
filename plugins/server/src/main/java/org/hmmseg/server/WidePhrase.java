package org.hmmseg.server;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.spans.SpanNearQuery;
import org.apache.lucene.queries.spans.SpanOrQuery;
import org.apache.lucene.queries.spans.SpanQuery;
import org.apache.lucene.queries.spans.SpanTermQuery;
import org.apache.lucene.queries.spans.SpanWeight;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MultiPhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.util.automaton.ByteRunAutomaton;

/**
 * A phrase with more terms than the clause limit, as pinyin gives, in a form for highlighters.
 *
 * <p>To a search, each position of a phrase is one clause. Highlighters turn the phrase into
 * spans, where each term is one, and fail. These spans count as the phrase does.
 */
public final class WidePhrase extends SpanQuery {
  private final MultiPhraseQuery phrase;

  private WidePhrase(MultiPhraseQuery phrase) {
    this.phrase = phrase;
  }

  /** What to highlight in place of a query, or null if it has no wide phrase. */
  public static Query highlightQuery(Query query) {
    Leaves leaves = new Leaves();
    query.visit(leaves);
    if (leaves.found.stream().noneMatch(WidePhrase::isWide)) {
      return null;
    }
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    for (Query leaf : leaves.found) {
      any.add(isWide(leaf) ? new WidePhrase((MultiPhraseQuery) leaf) : leaf, Occur.SHOULD);
    }
    return any.build();
  }

  /** A gap between two positions is a clause too. */
  private static boolean isWide(Query query) {
    return query instanceof MultiPhraseQuery phrase
        && Arrays.stream(phrase.getTermArrays()).mapToInt(terms -> terms.length + 1).sum()
        > IndexSearcher.getMaxClauseCount();
  }

  @Override
  public SpanWeight createWeight(IndexSearcher searcher, ScoreMode mode, float boost)
      throws IOException {
    Term[][] stacks = phrase.getTermArrays();
    int[] positions = phrase.getPositions();
    boolean exact = phrase.getSlop() == 0;
    SpanNearQuery.Builder near = new SpanNearQuery.Builder(getField(), exact);
    int slop = phrase.getSlop();
    for (int i = 0; i < stacks.length; i++) {
      int gap = i == 0 ? 0 : positions[i] - positions[i - 1] - 1;
      if (!exact) {
        slop += gap;
      } else if (gap > 0) {
        near.addGap(gap);
      }
      near.addClause(new SpanOrQuery(
          Arrays.stream(stacks[i]).distinct().map(SpanTermQuery::new).toArray(SpanQuery[] ::new)));
    }
    return near.setSlop(slop).build().createWeight(searcher, mode, boost);
  }

  @Override
  public void visit(QueryVisitor visitor) {
    phrase.visit(visitor);
  }

  @Override
  public String getField() {
    return phrase.getTermArrays()[0][0].field();
  }

  @Override
  public String toString(String field) {
    return phrase.toString(field);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WidePhrase wide && phrase.equals(wide.phrase);
  }

  @Override
  public int hashCode() {
    return phrase.hashCode();
  }

  /** The parts of a query that a highlighter marks. Lucene's visitors skip what must not match. */
  private static final class Leaves extends QueryVisitor {
    final Set<Query> found = new LinkedHashSet<>();

    @Override
    public void consumeTerms(Query query, Term... terms) {
      found.add(query);
    }

    @Override
    public void consumeTermsMatching(Query query, String field, Supplier<ByteRunAutomaton> terms) {
      found.add(query);
    }

    @Override
    public void visitLeaf(Query query) {
      found.add(query);
    }

    @Override
    public QueryVisitor getSubVisitor(Occur occur, Query parent) {
      if (parent instanceof SpanQuery || parent instanceof MultiPhraseQuery) {
        found.add(parent);
        return EMPTY_VISITOR;
      }
      return super.getSubVisitor(occur, parent);
    }
  }
}
