package org.hmmseg.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.__engine__.index.query.InnerHitContextBuilder;
import org.__engine__.index.query.MatchAllQueryBuilder;
import org.__engine__.index.query.__context__;
import org.__engine__.index.shard.SearchOperationListener;
import org.__engine__.search.builder.SearchSourceBuilder;
import org.__engine__.search.fetch.subphase.highlight.HighlightBuilder;
import org.__engine__.search.fetch.subphase.highlight.SearchHighlightContext;
import org.__engine__.search.internal.SearchContext;
import org.apache.lucene.search.Query;
import org.hmmseg.server.WidePhrase;

/**
 * Gives a search with a {@link WidePhrase} the highlight_query that it needs. The hits and their
 * scores are settled by then, and other searches are left alone.
 */
final class PinyinHighlights implements SearchOperationListener {
  @Override
  public void onPreFetchPhase(SearchContext search) {
    SearchSourceBuilder source = search.request().source();
    if (source == null) {
      return;
    }
    adapt(search, source.highlighter());
    if (source.query() == null) {
      return;
    }
    Map<String, InnerHitContextBuilder> innerHits = new HashMap<>();
    InnerHitContextBuilder.extractInnerHits(source.query(), innerHits);
    innerHits.forEach((name, inner) -> {
      SearchContext hits = search.innerHits().getInnerHits().get(name);
      if (hits != null) {
        adapt(hits, inner.innerHitBuilder().getHighlightBuilder());
      }
    });
  }

  private static void adapt(SearchContext search, HighlightBuilder asked) {
    if (asked == null || search.highlight() == null) {
      return;
    }
    List<SearchHighlightContext.Field> fields = new ArrayList<>(search.highlight().fields());
    for (int i = 0; i < fields.size(); i++) {
      SearchHighlightContext.FieldOptions options = fields.get(i).fieldOptions();
      Query query = WidePhrase.highlightQuery(
          Objects.requireNonNullElse(options.highlightQuery(), search.parsedQuery().query()));
      // The fast vector highlighter has no clause limit, and ignores spans.
      if (query != null && !"fvh".equals(options.highlighterType())) {
        var one = new HighlightBuilder(asked, new Given(query), List.of(asked.fields().get(i)));
        try {
          fields.set(i, one.build(search.get__context__()).fields().iterator().next());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        search.highlight(new SearchHighlightContext(fields));
      }
    }
  }

  /** It never leaves this node, so any builder can lend the rest of the methods. */
  private static final class Given extends MatchAllQueryBuilder {
    private final Query query;

    Given(Query query) {
      this.query = query;
    }

    @Override
    protected Query doToQuery(__context__ context) {
      return query;
    }
  }
}
