package hmmseg

// #include <hmmseg.h>
import "C"

import (
	"errors"
	"fmt"
	"strings"
	"unsafe"
)

// The causes of failure, for [errors.Is].
var (
	ErrArgument = errors.New("hmmseg: unknown option or value out of range")
	ErrMemory   = errors.New("hmmseg: out of memory")
	ErrIO       = errors.New("hmmseg: cannot read or write a file")
	ErrFormat   = errors.New("hmmseg: bad model, dictionary or corpus")
	ErrLimit    = errors.New("hmmseg: input past a limit")
	ErrInternal = errors.New("hmmseg: fault in the library")
)

var causes = map[C.hmmseg_status]error{
	C.HMMSEG_ERROR_ARGUMENT: ErrArgument,
	C.HMMSEG_ERROR_MEMORY:   ErrMemory,
	C.HMMSEG_ERROR_IO:       ErrIO,
	C.HMMSEG_ERROR_FORMAT:   ErrFormat,
	C.HMMSEG_ERROR_LIMIT:    ErrLimit,
}

// Error is a failure. Its message names the file and line where there is one.
type Error struct {
	cause   error
	message string
}

func (e *Error) Error() string { return "hmmseg: " + e.message }

// Unwrap gives one of the Err values.
func (e *Error) Unwrap() error { return e.cause }

func check(status C.hmmseg_status, failure *C.hmmseg_error) error {
	if status == C.HMMSEG_OK {
		return nil
	}
	cause, known := causes[status]
	if !known {
		cause = ErrInternal
	}
	return &Error{cause, C.GoString(&failure.message[0])}
}

// call makes one call into the library, giving it the place for its error.
func call(body func(*C.hmmseg_error) C.hmmseg_status) error {
	var failure C.hmmseg_error
	return check(body(&failure), &failure)
}

// chars lends a string's bytes, with no NUL at their end.
func chars(text string) *C.char {
	return (*C.char)(unsafe.Pointer(unsafe.StringData(text)))
}

// terminated copies a name, value or path for C, which would cut it short at a NUL.
func terminated(text string) (*C.char, error) {
	if strings.Contains(text, "\x00") {
		return nil, &Error{ErrArgument, fmt.Sprintf("%q holds a NUL character", text)}
	}
	return chars(text + "\x00"), nil
}

// set passes an option to one of the library's setters.
func set(name, value string, setter func(_, _ *C.char, _ *C.hmmseg_error) C.hmmseg_status) error {
	cName, nameErr := terminated(name)
	cValue, valueErr := terminated(value)
	if err := errors.Join(nameErr, valueErr); err != nil {
		return err
	}
	return call(func(e *C.hmmseg_error) C.hmmseg_status { return setter(cName, cValue, e) })
}
