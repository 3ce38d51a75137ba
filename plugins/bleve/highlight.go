package hmmsegbleve

import (
	"github.com/blevesearch/bleve/v2/registry"
	"github.com/blevesearch/bleve/v2/search/highlight"
	"github.com/blevesearch/bleve/v2/search/highlight/format/html"
	fragmenter "github.com/blevesearch/bleve/v2/search/highlight/fragmenter/simple"
	"github.com/blevesearch/bleve/v2/search/highlight/highlighter/simple"
)

const fragmentLength = 200

// newHighlighter is Bleve's HTML highlighter, but with one mark around hits that touch.
func newHighlighter(map[string]any, *registry.Cache) (highlight.Highlighter, error) {
	formatter := joiner{html.NewFragmentFormatter("<mark>", "</mark>")}
	fragments := fragmenter.NewFragmenter(fragmentLength)
	return simple.NewHighlighter(fragments, formatter, simple.DefaultSeparator), nil
}

type joiner struct {
	highlight.FragmentFormatter
}

func (j joiner) Format(fragment *highlight.Fragment, hits highlight.TermLocations) string {
	var joined highlight.TermLocations
	var last *highlight.TermLocation
	for _, hit := range hits {
		if hit == nil || !hit.ArrayPositions.Equals(fragment.ArrayPositions) ||
			hit.Start < fragment.Start || hit.End > fragment.End {
			continue
		}
		if last != nil && hit.Start <= last.End {
			last.End = max(last.End, hit.End)
		} else {
			copied := *hit
			last = &copied
			joined = append(joined, last)
		}
	}
	return j.FragmentFormatter.Format(fragment, joined)
}
