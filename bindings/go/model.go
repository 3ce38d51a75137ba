package hmmseg

// #include <hmmseg.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// Model is score tables plus user words. It never changes.
type Model struct {
	handle *C.hmmseg_model
}

// Score says how well a model cuts a corpus. Punctuation counts as words.
type Score struct {
	GoldWords           uint64
	OutputWords         uint64
	CorrectWords        uint64 // those with exactly the span of a gold word
	UnknownWords        uint64 // gold words with a Han character that the model does not list
	CorrectUnknownWords uint64
	Precision           float64
	Recall              float64
	F1                  float64
	UnknownRecall       float64
}

func newModel(create func(**C.hmmseg_model, *C.hmmseg_error) C.hmmseg_status) (*Model, error) {
	var handle *C.hmmseg_model
	err := call(func(e *C.hmmseg_error) C.hmmseg_status { return create(&handle, e) })
	if err != nil {
		return nil, err
	}
	model := &Model{handle}
	runtime.SetFinalizer(model, func(m *Model) { C.hmmseg_model_release(m.handle) })
	return model, nil
}

// pointer is valid while m is kept alive.
func (m *Model) pointer() *C.hmmseg_model {
	if m == nil {
		return nil
	}
	return m.handle
}

// DefaultModel gives the model that is built into the library.
func DefaultModel() (*Model, error) {
	return newModel(func(out **C.hmmseg_model, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_model_default(out, e)
	})
}

// OpenModel reads and validates a model file, which is not used afterwards.
func OpenModel(path string) (*Model, error) {
	cPath, err := terminated(path)
	if err != nil {
		return nil, err
	}
	return newModel(func(out **C.hmmseg_model, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_model_open(cPath, out, e)
	})
}

// ReadModel is [OpenModel] for the bytes of a model file, which are copied.
func ReadModel(data []byte) (*Model, error) {
	start := unsafe.Pointer(unsafe.SliceData(data))
	return newModel(func(out **C.hmmseg_model, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_model_read(start, C.size_t(len(data)), nil, out, e)
	})
}

// Save writes the score tables, without user words. The file is replaced whole or not at all.
func (m *Model) Save(path string) error {
	defer runtime.KeepAlive(m)
	cPath, err := terminated(path)
	if err != nil {
		return err
	}
	return call(func(e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_model_save(m.pointer(), cPath, e)
	})
}

// WithWords gives a new model with more user words, one a line: "word [count] [tag]".
// Count 0 removes a word.
func (m *Model) WithWords(lines string) (*Model, error) {
	defer runtime.KeepAlive(m)
	size := C.size_t(len(lines))
	return newModel(func(out **C.hmmseg_model, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_model_add_dictionary(m.pointer(), chars(lines), size, nil, out, e)
	})
}

// WithDictionaryFile is [Model.WithWords] for the lines of a file.
func (m *Model) WithDictionaryFile(path string) (*Model, error) {
	defer runtime.KeepAlive(m)
	cPath, err := terminated(path)
	if err != nil {
		return nil, err
	}
	return newModel(func(out **C.hmmseg_model, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_model_add_dictionary_file(m.pointer(), cPath, out, e)
	})
}

// Fingerprint is a hash of the score tables and the user words, the same on every machine.
func (m *Model) Fingerprint() uint64 {
	defer runtime.KeepAlive(m)
	return uint64(C.hmmseg_model_fingerprint(m.pointer()))
}

// Evaluate scores the model on a corpus: a sentence a line, with words separated by spaces.
func (m *Model) Evaluate(corpus string) (Score, error) {
	defer runtime.KeepAlive(m)
	return score(func(out *C.hmmseg_score, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_evaluate(m.pointer(), chars(corpus), C.size_t(len(corpus)), nil, out, e)
	})
}

// EvaluateFile is [Model.Evaluate] for a file.
func (m *Model) EvaluateFile(path string) (Score, error) {
	defer runtime.KeepAlive(m)
	cPath, err := terminated(path)
	if err != nil {
		return Score{}, err
	}
	return score(func(out *C.hmmseg_score, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_evaluate_file(m.pointer(), cPath, out, e)
	})
}

func score(evaluate func(*C.hmmseg_score, *C.hmmseg_error) C.hmmseg_status) (Score, error) {
	var s C.hmmseg_score
	err := call(func(e *C.hmmseg_error) C.hmmseg_status { return evaluate(&s, e) })
	return Score{
		GoldWords:           uint64(s.gold_words),
		OutputWords:         uint64(s.output_words),
		CorrectWords:        uint64(s.correct_words),
		UnknownWords:        uint64(s.unknown_words),
		CorrectUnknownWords: uint64(s.correct_unknown_words),
		Precision:           float64(s.precision),
		Recall:              float64(s.recall),
		F1:                  float64(s.f1),
		UnknownRecall:       float64(s.unknown_recall),
	}, err
}
