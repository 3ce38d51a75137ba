// Times the package beside gojieba and the bare C ABI, on the workload files named.
package main

/*
#cgo pkg-config: hmmseg-static
#include <hmmseg.h>
#include <time.h>

static void tokenize_all(hmmseg_tokenizer* tokenizer, const char* texts, const size_t* lengths,
                         size_t count) {
  hmmseg_result result;
  for (size_t i = 0; i < count; texts += lengths[i++]) {
    hmmseg_tokenize(tokenizer, texts, lengths[i], HMMSEG_UTF8, &result, NULL);
  }
}
*/
import "C"

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"unsafe"

	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
	"github.com/yanyiwu/gojieba"
)

const rounds = 7

type workload []string

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// speeds runs the passes in turn, and gives the best of each in MB/s of processor time, which
// includes the garbage collector's.
func speeds(size int, passes ...func()) []float64 {
	best := make([]float64, len(passes))
	for range rounds {
		for i, pass := range passes {
			pass() // This undoes what the last one did to the caches.
			start := C.clock()
			pass()
			seconds := float64(C.clock()-start) / C.CLOCKS_PER_SEC
			best[i] = max(best[i], float64(size)/seconds/1e6)
		}
	}
	return best
}

func (w workload) each(cut func(string)) func() {
	return func() {
		for _, text := range w {
			cut(text)
		}
	}
}

func main() {
	jieba := gojieba.NewJieba()
	words := must(hmmseg.NewTokenizer())
	index := must(hmmseg.NewTokenizer(hmmseg.WithMode(hmmseg.Index)))
	var bare *C.hmmseg_tokenizer
	if C.hmmseg_tokenizer_new(nil, nil, &bare, nil) != C.HMMSEG_OK {
		log.Fatal("cannot make a tokenizer")
	}

	for _, path := range os.Args[1:] {
		file := string(must(os.ReadFile(path)))
		w := workload(strings.Split(strings.TrimSuffix(file, "\n"), "\n"))
		joined := strings.Join(w, "")
		start := (*C.char)(unsafe.Pointer(unsafe.StringData(joined)))
		var lengths []C.size_t
		for _, text := range w {
			lengths = append(lengths, C.size_t(len(text)))
		}
		var tokens []hmmseg.Token
		best := speeds(len(joined),
			w.each(func(text string) { must(words.Cut(text)) }),
			w.each(func(text string) { jieba.Cut(text, true) }),
			w.each(func(text string) { must(words.Tokenize(text)) }),
			w.each(func(text string) { jieba.Tokenize(text, gojieba.DefaultMode, true) }),
			w.each(func(text string) { must(index.Tokenize(text)) }),
			w.each(func(text string) { jieba.Tokenize(text, gojieba.SearchMode, true) }),
			w.each(func(text string) { tokens = must(words.AppendTokens(tokens[:0], text)) }),
			func() { C.tokenize_all(bare, start, &lengths[0], C.size_t(len(lengths))) },
		)
		row := func(feature, peer string, ours, theirs int) {
			name := strings.TrimSuffix(filepath.Base(path), ".txt")
			fmt.Printf("%s\t%s\t%s\t%f\t%f\n", feature, peer, name, best[ours], best[theirs])
		}
		row("`Cut`", "gojieba `Cut`", 0, 1)
		row("`Tokenize`", "gojieba `Tokenize`", 2, 3)
		row("index mode", "gojieba, search mode", 4, 5)
		row("`AppendTokens`", "the C ABI", 6, 7)
		row("`Tokenize`", "the C ABI", 2, 7)
		row("`Cut`", "the C ABI", 0, 7)
	}
}
