package hmmsegbleve

import (
	"fmt"
	"log"
	"slices"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/mapping"
	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

// Tokenizer is a Bleve tokenizer.
type Tokenizer struct {
	mode               hmmseg.Mode
	documents, queries *hmmseg.Tokenizer
}

// NewTokenizer makes a tokenizer in a mode, with a model and options.
func NewTokenizer(mode hmmseg.Mode, options ...hmmseg.Option) (*Tokenizer, error) {
	options = slices.Clip(options)
	documents, err := hmmseg.NewTokenizer(append(options, hmmseg.WithMode(mode))...)
	if err != nil {
		return nil, err
	}
	queries := documents
	if mode != hmmseg.Words {
		queries, err = hmmseg.NewTokenizer(append(options, hmmseg.WithMode(hmmseg.Query))...)
	}
	return &Tokenizer{mode, documents, queries}, err
}

// tokenizerOf finds the tokenizer that indexes a field.
func tokenizerOf(m mapping.IndexMapping, field string) (*Tokenizer, error) {
	name := m.AnalyzerNameForPath(field)
	if analyzer, ok := m.AnalyzerNamed(name).(*analysis.DefaultAnalyzer); ok {
		tokenizer, ok := analyzer.Tokenizer.(*Tokenizer)
		if ok && len(analyzer.CharFilters)+len(analyzer.TokenFilters) == 0 {
			return tokenizer, nil
		}
	}
	return nil, fmt.Errorf("hmmseg: the analyzer of field %q is %q, "+
		"not an hmmseg tokenizer without filters", field, name)
}

// Tokenize implements [analysis.Tokenizer]. That cannot fail, so a value of over 1 GiB is
// logged and gives no tokens.
func (t *Tokenizer) Tokenize(input []byte) analysis.TokenStream {
	tokens, err := t.documents.Tokenize(string(input))
	if err != nil {
		log.Printf("a value of %d bytes cannot be searched: %v", len(input), err)
	}
	size := 0
	for i := range tokens {
		size += len(tokens[i].Term)
	}
	// Filters change terms in place, so each gets bytes of its own.
	terms := make([]byte, 0, size)
	converted := make([]analysis.Token, len(tokens))
	stream := make(analysis.TokenStream, len(tokens))
	for i, token := range tokens {
		terms = append(terms, token.Term...)
		converted[i] = analysis.Token{
			Term:     slices.Clip(terms[len(terms)-len(token.Term):]),
			Start:    token.Start,
			End:      token.End,
			Position: int(token.Position) + 1,
			Type:     typeOf(token.Type),
		}
		stream[i] = &converted[i]
	}
	return stream
}

func typeOf(t hmmseg.Type) analysis.TokenType {
	switch t {
	case hmmseg.Ideographic, hmmseg.Hiragana, hmmseg.Katakana:
		return analysis.Ideographic
	case hmmseg.Num:
		return analysis.Numeric
	default:
		return analysis.AlphaNumeric
	}
}
