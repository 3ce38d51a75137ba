package hmmseg

// #include <hmmseg.h>
import "C"

import (
	"runtime"
	"strings"
	"unsafe"
)

// Mode says which tokens a text gives. A unit is one Han character, one emoji, a run of letters
// or a run of digits, and depends on no model or dictionary.
type Mode string

// The modes.
const (
	Words Mode = "words" // the segmenter's words, without overlap; the default
	Chars Mode = "chars" // the units
	Index Mode = "index" // the units, with each word and each known word inside it stacked
	Query Mode = "query" // the units, with each word stacked
)

// Option is a setting for [NewTokenizer].
type Option func(*pool) error

// WithModel uses a model in place of the built-in one.
func WithModel(model *Model) Option {
	return func(p *pool) error {
		p.model = model
		return nil
	}
}

// WithMode chooses the mode.
func WithMode(mode Mode) Option {
	return WithOption("mode", string(mode))
}

// WithOption sets an option of hmmseg.h, such as "stop_words" or "fold_traditional". If it is
// not known, [NewTokenizer] fails with a list of those that are.
func WithOption(name, value string) Option {
	return func(p *pool) error {
		defer runtime.KeepAlive(p)
		return set(name, value, func(name, value *C.char, e *C.hmmseg_error) C.hmmseg_status {
			return C.hmmseg_options_set(p.options, name, value, e)
		})
	}
}

// Tokenizer cuts text. Make one, and share it between goroutines.
//
// No text is invalid: ill-formed UTF-8 acts as punctuation. A call fails only if memory runs
// out, or on more than 1 GiB of text.
type Tokenizer struct {
	workers, cutters *pool
	fingerprint      uint64
}

// NewTokenizer makes a tokenizer; without options, in words mode with the built-in model.
func NewTokenizer(options ...Option) (*Tokenizer, error) {
	workers, err := newPool(options)
	if err != nil {
		return nil, err
	}
	forCut := append([]Option{WithOption("keep_punctuation", "true")}, options...)
	cutters, err := newPool(append(forCut, WithMode(Words)))
	if err != nil {
		return nil, err
	}
	w, err := workers.get()
	if err != nil {
		return nil, err
	}
	defer workers.put(w)
	return &Tokenizer{workers, cutters, uint64(C.hmmseg_tokenizer_fingerprint(w.handle))}, nil
}

// Tokenize gives the tokens of a text, in order of their starts.
func (t *Tokenizer) Tokenize(text string) ([]Token, error) {
	return t.AppendTokens(nil, text)
}

// AppendTokens is [Tokenizer.Tokenize] into a slice that can be reused, which is faster.
func (t *Tokenizer) AppendTokens(tokens []Token, text string) ([]Token, error) {
	w, err := t.workers.get()
	if err != nil {
		return tokens, err
	}
	defer t.workers.put(w)
	if err := w.tokenize(text); err != nil {
		return tokens, err
	}
	return appendTokens(tokens, &w.result, text), nil
}

// TokenizeBatch gives the tokens of many texts, with one call into the library.
func (t *Tokenizer) TokenizeBatch(texts []string) ([][]Token, error) {
	lengths := make([]C.size_t, len(texts))
	for i, text := range texts {
		lengths[i] = C.size_t(len(text))
	}
	w, err := t.workers.get()
	if err != nil {
		return nil, err
	}
	defer t.workers.put(w)
	joined := strings.Join(texts, "")
	if err := w.tokenizeBatch(joined, lengths); err != nil || len(texts) == 0 {
		return nil, err
	}
	all := appendTokens(nil, &w.result, joined)
	starts := unsafe.Slice(w.result.text_starts, len(texts)+1)
	batch := make([][]Token, len(texts))
	for i := range batch {
		batch[i] = all[starts[i]:starts[i+1]:starts[i+1]]
	}
	return batch, nil
}

// Cut gives the words of a text as they were written, whatever the mode. White space is left
// out, and punctuation is kept unless "keep_punctuation" is set to "false".
func (t *Tokenizer) Cut(text string) ([]string, error) {
	w, err := t.cutters.get()
	if err != nil {
		return nil, err
	}
	defer t.cutters.put(w)
	if err := w.tokenize(text); err != nil {
		return nil, err
	}
	tokens := tokensOf(&w.result)
	words := make([]string, 0, len(tokens))
	var done C.uint32_t
	for i := range tokens {
		// One character can give several tokens, and is written once.
		if token := &tokens[i]; token.end_offset > done {
			words = append(words, text[max(token.start_offset, done):token.end_offset])
			done = token.end_offset
		}
	}
	return words, nil
}

// Fold folds a text as terms are folded, without cutting it: for prefix and wildcard queries.
func (t *Tokenizer) Fold(text string) (string, error) {
	w, err := t.workers.get()
	if err != nil {
		return "", err
	}
	defer t.workers.put(w)
	if err := w.fold(text); err != nil {
		return "", err
	}
	return copyTerms(&w.result), nil
}

// Fingerprint is a hash of all that decides the tokens. Keep it with an index, to know when to
// rebuild it.
func (t *Tokenizer) Fingerprint() uint64 {
	return t.fingerprint
}
