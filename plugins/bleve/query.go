package hmmsegbleve

import (
	"sort"

	"github.com/blevesearch/bleve/v2/mapping"
	"github.com/blevesearch/bleve/v2/search/query"
	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

// Match is how much of a query's text a document must hold.
type Match int

// The ways to match.
const (
	All    Match = iota // every unit, anywhere
	Any                 // any unit: for ranked answers to a question
	Phrase              // every unit, in order
)

// NewQuery makes a query for text, in which nothing is syntax, on a field of the mapping, or on
// its default field for "". Units decide what matches, and documents that hold the text's words
// whole rank first. Text with no tokens finds nothing.
func NewQuery(m mapping.IndexMapping, field, text string, how Match) (query.Query, error) {
	if field == "" {
		field = m.DefaultSearchField()
	}
	tokenizer, err := tokenizerOf(m, field)
	if err != nil {
		return nil, err
	}
	tokens, err := tokenizer.queries.Tokenize(text)
	if err != nil {
		return nil, err
	}
	var units, words []hmmseg.Token
	for _, token := range tokens {
		if token.Stacked {
			words = append(words, token)
		} else {
			units = append(units, token)
		}
	}
	if how == Phrase || len(units) == 0 {
		return sequence(field, units), nil
	}

	var required, optional []query.Query
	for i := range units {
		required = append(required, sequence(field, units[i:i+1]))
	}
	for i, word := range words {
		if tokenizer.mode == hmmseg.Chars {
			optional = append(optional, sequence(field, unitsOf(word, units)))
		} else {
			optional = append(optional, sequence(field, words[i:i+1]))
		}
	}
	if how == Any {
		return query.NewDisjunctionQuery(append(required, optional...)), nil
	}
	return query.NewBooleanQuery(required, optional, nil), nil
}

func unitsOf(word hmmseg.Token, units []hmmseg.Token) []hmmseg.Token {
	index := func(position int32) int {
		return sort.Search(len(units), func(i int) bool { return units[i].Position >= position })
	}
	return units[index(word.Position):index(word.Position+int32(word.PositionLength))]
}

func sequence(field string, tokens []hmmseg.Token) query.Query {
	switch len(tokens) {
	case 0:
		return query.NewMatchNoneQuery()
	case 1:
		term := query.NewTermQuery(tokens[0].Term)
		term.SetField(field)
		return term
	}
	// An empty term stands for a skipped position.
	first := tokens[0].Position
	terms := make([]string, tokens[len(tokens)-1].Position-first+1)
	for _, token := range tokens {
		terms[token.Position-first] = token.Term
	}
	return query.NewPhraseQuery(terms, field)
}
