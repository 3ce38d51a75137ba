// Package hmmsegbleve indexes Chinese text in Bleve. Importing it registers a tokenizer, an
// analyzer and a highlighter, all named "hmmseg".
//
// Bleve cuts queries with the field's analyzer, and can require every token. So by default the
// tokens are the units alone, and any run of them finds its document, whatever the dictionary.
// Words come in at query time: [NewQuery] ranks by them.
package hmmsegbleve

import (
	"errors"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/registry"
	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

// The names of the analyzers, each of which is also the name of its tokenizer.
const (
	Name      = "hmmseg"       // units
	IndexName = "hmmseg_index" // units, with words stacked on them
	WordsName = "hmmseg_words" // words
)

func register(name string, mode hmmseg.Mode) error {
	tokenizer := func(config map[string]any, _ *registry.Cache) (analysis.Tokenizer, error) {
		return fromConfig(mode, config)
	}
	analyzer := func(config map[string]any, _ *registry.Cache) (analysis.Analyzer, error) {
		tokenizer, err := fromConfig(mode, config)
		return &analysis.DefaultAnalyzer{Tokenizer: tokenizer}, err
	}
	return errors.Join(
		registry.RegisterTokenizer(name, tokenizer),
		registry.RegisterAnalyzer(name, analyzer),
	)
}

func init() {
	err := errors.Join(
		register(Name, hmmseg.Chars),
		register(IndexName, hmmseg.Index),
		register(WordsName, hmmseg.Words),
		registry.RegisterHighlighter(Name, newHighlighter),
	)
	if err != nil {
		// As in Bleve's own packages: only a second package with these names can cause it.
		panic(err)
	}
}
