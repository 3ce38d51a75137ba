package hmmseg

/*
#include <hmmseg.h>

// Numbers and plain bytes spare cgo its checks of pointers, which are a tenth of a short call.
typedef struct { uint64_t words[sizeof(hmmseg_result) / 8]; } plain_result;

static hmmseg_status tokenize(uintptr_t tokenizer, const char* text, size_t size,
                              plain_result* result, hmmseg_error* error) {
  return hmmseg_tokenize((hmmseg_tokenizer*)tokenizer, text, size, HMMSEG_UTF8,
                         (hmmseg_result*)result, error);
}
*/
import "C"

import (
	"runtime"
	"sync"
	"unsafe"
)

// worker is one of the library's tokenizers, which only one goroutine may use at a time.
type worker struct {
	handle  *C.hmmseg_tokenizer
	result  C.hmmseg_result
	failure C.hmmseg_error
}

// pool makes workers with the same settings, as many as there are calls at once.
type pool struct {
	model   *Model
	options *C.hmmseg_options
	idle    sync.Pool
}

func newPool(chosen []Option) (*pool, error) {
	var options *C.hmmseg_options
	err := call(func(e *C.hmmseg_error) C.hmmseg_status {
		return C.hmmseg_options_new(&options, e)
	})
	if err != nil {
		return nil, err
	}
	p := &pool{options: options}
	runtime.SetFinalizer(p, func(p *pool) { C.hmmseg_options_free(p.options) })
	for _, option := range chosen {
		if err := option(p); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// get lends a worker, for put. Its result is valid until then.
func (p *pool) get() (*worker, error) {
	if w, ok := p.idle.Get().(*worker); ok {
		return w, nil
	}
	defer runtime.KeepAlive(p)
	w := new(worker)
	status := C.hmmseg_tokenizer_new(p.model.pointer(), p.options, &w.handle, &w.failure)
	if err := check(status, &w.failure); err != nil {
		return nil, err
	}
	runtime.SetFinalizer(w, func(w *worker) { C.hmmseg_tokenizer_free(w.handle) })
	return w, nil
}

func (p *pool) put(w *worker) {
	p.idle.Put(w)
}

func (w *worker) tokenize(text string) error {
	handle := C.uintptr_t(uintptr(unsafe.Pointer(w.handle)))
	result := (*C.plain_result)(unsafe.Pointer(&w.result))
	status := C.tokenize(handle, chars(text), C.size_t(len(text)), result, &w.failure)
	return check(status, &w.failure)
}

func (w *worker) tokenizeBatch(joined string, lengths []C.size_t) error {
	status := C.hmmseg_tokenize_batch(w.handle, unsafe.Pointer(chars(joined)),
		unsafe.SliceData(lengths), C.size_t(len(lengths)), C.HMMSEG_UTF8, &w.result, &w.failure)
	return check(status, &w.failure)
}

func (w *worker) fold(text string) error {
	start, size := unsafe.Pointer(chars(text)), C.size_t(len(text))
	status := C.hmmseg_fold(w.handle, start, size, C.HMMSEG_UTF8, &w.result, &w.failure)
	return check(status, &w.failure)
}
