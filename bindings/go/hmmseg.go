// Package hmmseg segments Chinese text for full-text search.
//
// It links the hmmseg library statically, through cgo and pkg-config. If the build says that
// hmmseg-static was not found, install the library, or add its lib/pkgconfig folder to
// PKG_CONFIG_PATH.
//
// Every type is safe for concurrent use. The garbage collector frees them; none needs closing.
package hmmseg

/*
#cgo pkg-config: hmmseg-static
#include <hmmseg.h>
*/
import "C"

import "sync"

var defaultTokenizer = sync.OnceValues(func() (*Tokenizer, error) { return NewTokenizer() })

// Cut is [Tokenizer.Cut] with the built-in model.
func Cut(text string) ([]string, error) {
	tokenizer, err := defaultTokenizer()
	if err != nil {
		return nil, err
	}
	return tokenizer.Cut(text)
}

// Version is the version of the library in use, such as "0.1.0".
func Version() string {
	return C.GoString(C.hmmseg_version())
}
