// Times the package beside gojieba and the bare C ABI. It reads the output of workloads.py.
package main

/*
#cgo pkg-config: hmmseg-static
#include <hmmseg.h>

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
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"
	"time"
	"unsafe"

	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
	"github.com/yanyiwu/gojieba"
)

const rounds = 9

type workload struct {
	Name  string
	Texts []string
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// speeds runs the passes in turn, and gives the best of each in MB/s.
func speeds(size int, passes ...func()) []float64 {
	best := make([]float64, len(passes))
	for range rounds {
		for i, pass := range passes {
			pass() // This undoes what the last one did to the caches.
			start := time.Now()
			pass()
			best[i] = max(best[i], float64(size)/time.Since(start).Seconds()/1e6)
		}
	}
	return best
}

func (w workload) each(cut func(string)) func() {
	return func() {
		for _, text := range w.Texts {
			cut(text)
		}
	}
}

func main() {
	var workloads []workload
	if err := json.NewDecoder(os.Stdin).Decode(&workloads); err != nil {
		log.Fatal(err)
	}
	jieba := gojieba.NewJieba()
	tokenizer := must(hmmseg.NewTokenizer())
	var bare *C.hmmseg_tokenizer
	if C.hmmseg_tokenizer_new(nil, nil, &bare, nil) != C.HMMSEG_OK {
		log.Fatal("cannot make a tokenizer")
	}

	fmt.Println("| text | `AppendTokens` MB/s | `AppendTokens` / C | `Tokenize` / C | `Cut` / C " +
		"| `Cut` / gojieba |\n|---|---|---|---|---|---|")
	for _, w := range workloads {
		joined := strings.Join(w.Texts, "")
		start := (*C.char)(unsafe.Pointer(unsafe.StringData(joined)))
		var lengths []C.size_t
		for _, text := range w.Texts {
			lengths = append(lengths, C.size_t(len(text)))
		}
		var tokens []hmmseg.Token
		best := speeds(len(joined),
			w.each(func(text string) { tokens = must(tokenizer.AppendTokens(tokens[:0], text)) }),
			w.each(func(text string) { must(tokenizer.Tokenize(text)) }),
			w.each(func(text string) { must(tokenizer.Cut(text)) }),
			func() { C.tokenize_all(bare, start, &lengths[0], C.size_t(len(lengths))) },
			w.each(func(text string) { jieba.Cut(text, true) }),
		)
		reused, fresh, cut, c, peer := best[0], best[1], best[2], best[3], best[4]
		fmt.Printf("| %s | %.0f | %.2f | %.2f | %.2f | %.1fx |\n",
			w.Name, reused, reused/c, fresh/c, cut/c, cut/peer)
	}
}
