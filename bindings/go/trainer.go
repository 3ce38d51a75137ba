package hmmseg

/*
#include <hmmseg.h>
extern int goHmmsegProgress(void* context, hmmseg_progress* progress);
*/
import "C"

import (
	"context"
	"runtime"
	"runtime/cgo"
	"sync"
	"unsafe"
)

// Algorithm is how a [Trainer] learns.
type Algorithm string

// The algorithms.
const (
	Perceptron Algorithm = "perceptron" // the context model, from segmented text
	Counts     Algorithm = "counts"     // the classic model, from segmented text
	BaumWelch  Algorithm = "baum-welch" // adapts a classic model to text that is not segmented
)

// Input is what a text is to a [Trainer].
type Input int32

// The inputs.
const (
	// Corpus is learnt from: a sentence a line, as words or word/tag items, or CoNLL-U.
	Corpus Input = C.HMMSEG_INPUT_CORPUS
	// Dev is a corpus that is scored after each epoch; the best epoch is kept.
	Dev Input = C.HMMSEG_INPUT_DEV
	// Dictionary is "word [count] [tag]" lines for the lexicon of a perceptron's model.
	Dictionary Input = C.HMMSEG_INPUT_DICTIONARY
)

// Progress is how far training has come. A figure that is not known is NaN.
type Progress struct {
	Epoch, Epochs int     // from 1
	Done          float64 // the share of this epoch
	Loss          float64 // the share of wrong boundaries, or -log P a character for BaumWelch
	DevF1         float64 // at the end of an epoch, if there is a dev corpus
}

// Trainer gathers sentences and makes a model of them.
type Trainer struct {
	// Each call holds it, which also keeps the trainer from being collected meanwhile.
	mutex  sync.Mutex
	handle *C.hmmseg_trainer
}

// NewTrainer makes a trainer that goes on from a model of the same kind, or from nil.
func NewTrainer(algorithm Algorithm, from *Model) (*Trainer, error) {
	defer runtime.KeepAlive(from)
	name, err := terminated(string(algorithm))
	if err != nil {
		return nil, err
	}
	t := new(Trainer)
	err = call(func(e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_trainer_new(name, from.pointer(), &t.handle, e)
	})
	if err != nil {
		return nil, err
	}
	runtime.SetFinalizer(t, func(t *Trainer) { C.hmmseg_trainer_free(t.handle) })
	return t, nil
}

func (t *Trainer) call(body func(*C.hmmseg_error) C.hmmseg_status) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return call(body)
}

// Set sets an option of hmmseg.h, such as "epochs", before any text is added.
func (t *Trainer) Set(name, value string) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return set(name, value, func(name, value *C.char, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_trainer_set(t.handle, name, value, e)
	})
}

// Add adds all of a text, or none of it.
func (t *Trainer) Add(input Input, text string) error {
	size := C.size_t(len(text))
	return t.call(func(e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_trainer_add(t.handle, C.hmmseg_input(input), chars(text), size, nil, e)
	})
}

// AddFile is [Trainer.Add] for a file.
func (t *Trainer) AddFile(input Input, path string) error {
	cPath, err := terminated(path)
	if err != nil {
		return err
	}
	return t.call(func(e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_trainer_add_file(t.handle, C.hmmseg_input(input), cPath, e)
	})
}

// AddSentence adds one sentence to learn from, as words separated by white space.
func (t *Trainer) AddSentence(words string) error {
	return t.call(func(e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_trainer_add_sentence(t.handle, chars(words), C.size_t(len(words)), e)
	})
}

// Run makes a model from all that was added, unless ctx ends first. The trainer can take more
// text and run again. The observer may be nil, and must not use the trainer.
func (t *Trainer) Run(ctx context.Context, observer func(Progress)) (*Model, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	w := &watch{ctx: ctx, observer: observer}
	handle := cgo.NewHandle(w)
	defer handle.Delete()
	callback := C.hmmseg_progress_callback(C.goHmmsegProgress)
	model, err := newModel(func(out **C.hmmseg_model, e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_trainer_run(t.handle, callback, unsafe.Pointer(&handle), out, e)
	})
	if w.panicked != nil {
		panic(w.panicked)
	}
	if err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return model, err
}

type watch struct {
	ctx      context.Context
	observer func(Progress)
	panicked any // a panic must not unwind through the library, so it waits here
}

//export goHmmsegProgress
func goHmmsegProgress(handle unsafe.Pointer, p *C.hmmseg_progress) (stop C.int) {
	w := (*cgo.Handle)(handle).Value().(*watch)
	defer func() {
		if w.panicked = recover(); w.panicked != nil || w.ctx.Err() != nil {
			stop = 1
		}
	}()
	if w.observer != nil {
		w.observer(Progress{
			Epoch:  int(p.epoch),
			Epochs: int(p.epochs),
			Done:   float64(p.done),
			Loss:   float64(p.loss),
			DevF1:  float64(p.dev_f1),
		})
	}
	return 0
}
