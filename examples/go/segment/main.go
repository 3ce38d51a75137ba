// Cuts a sentence into words, then lists its tokens for a search index.
package main

import (
	"fmt"
	"log"
	"strings"

	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	fmt.Println(strings.Join(must(hmmseg.Cut("我喜欢音乐。")), " / "))

	model := must(must(hmmseg.DefaultModel()).WithWords("云杉智库"))
	tokenizer := must(hmmseg.NewTokenizer(hmmseg.WithModel(model), hmmseg.WithMode(hmmseg.Index)))
	for _, token := range must(tokenizer.Tokenize("云杉智库发布AI报告")) {
		fmt.Println(token.Position, token.Start, token.End, token.Term)
	}
}
