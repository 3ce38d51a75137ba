package hmmseg

// #include <hmmseg.h>
import "C"

import (
	"slices"
	"strings"
	"unsafe"
)

// Token is a word or a unit of a text.
type Token struct {
	// Term is the folded form, for an index. The terms of one call share memory with each other
	// or with the text, so use strings.Clone to keep a few from a long text.
	Term string
	// Start and End count bytes: text[Start:End] is the token as it was written.
	Start, End int
	// Position starts at 0. It counts words in words mode, and units in the others.
	Position int32
	// PositionLength is the number of positions that it spans: 1 unless it is stacked.
	PositionLength uint16
	Type           Type
	// Stacked marks, in index and query modes, a word on top of the units.
	Stacked bool
}

// Type is what a token is made of. A word that mixes types has the lowest of them.
type Type uint8

// The types of token.
const (
	Ideographic    Type = C.HMMSEG_TYPE_IDEOGRAPHIC
	Hiragana       Type = C.HMMSEG_TYPE_HIRAGANA
	Katakana       Type = C.HMMSEG_TYPE_KATAKANA
	Hangul         Type = C.HMMSEG_TYPE_HANGUL
	SoutheastAsian Type = C.HMMSEG_TYPE_SOUTHEAST_ASIAN
	Alphanum       Type = C.HMMSEG_TYPE_ALPHANUM
	Num            Type = C.HMMSEG_TYPE_NUM
	Emoji          Type = C.HMMSEG_TYPE_EMOJI
	Symbol         Type = C.HMMSEG_TYPE_SYMBOL
	Punctuation    Type = C.HMMSEG_TYPE_PUNCTUATION
)

// String is Elasticsearch's name for the type, such as "<IDEOGRAPHIC>".
func (t Type) String() string {
	return C.GoString(C.hmmseg_token_type_name(C.int(t)))
}

func tokensOf(result *C.hmmseg_result) []C.hmmseg_token {
	return unsafe.Slice(result.tokens, result.token_count)
}

func copyTerms(result *C.hmmseg_result) string {
	return string(unsafe.Slice((*byte)(result.terms), result.terms_length))
}

// keepTerms gives the result's terms in memory that outlives it. Those of a query are mostly its
// own bytes, and allocating for them would cost more than looking.
func keepTerms(result *C.hmmseg_result, text string) string {
	const query = 32
	if result.token_count > query {
		return copyTerms(result)
	}
	var used C.uint32_t
	for _, token := range tokensOf(result) {
		used = max(used, token.term_offset+token.term_length)
	}
	terms := unsafe.String((*byte)(result.terms), used)
	if strings.HasPrefix(text, terms) {
		return text
	}
	return strings.Clone(terms)
}

func appendTokens(tokens []Token, result *C.hmmseg_result, text string) []Token {
	// The library keeps each term inside its buffer, so they need no bounds check.
	terms, source := unsafe.Pointer(chars(keepTerms(result, text))), tokensOf(result)
	if tokens == nil {
		tokens = make([]Token, 0, len(source))
	}
	tokens = slices.Grow(tokens, len(source))
	added := tokens[len(tokens):][:len(source)]
	for i := range source {
		// Field by field, because a composite literal is built on the stack and then copied.
		from, to := &source[i], &added[i]
		to.Term = unsafe.String((*byte)(unsafe.Add(terms, from.term_offset)), from.term_length)
		to.Start = int(from.start_offset)
		to.End = int(from.end_offset)
		to.Position = int32(from.position)
		to.PositionLength = uint16(from.position_length)
		to.Type = Type(from._type)
		to.Stacked = from.flags&C.HMMSEG_FLAG_STACKED != 0
	}
	return tokens[:len(tokens)+len(source)]
}
