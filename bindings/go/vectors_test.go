package hmmseg_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

type vector struct {
	Name, Text, Dictionary string
	Options                map[string]string
	Tokens                 []vectorToken
}

type vectorToken struct {
	Term, Type     string
	Position       int32
	PositionLength uint16 `json:"position_length"`
	Stacked        bool
	UTF8           [2]int
}

func describe(tokens []hmmseg.Token) []vectorToken {
	described := []vectorToken{}
	for _, t := range tokens {
		described = append(described, vectorToken{
			t.Term, t.Type.String(), t.Position, t.PositionLength, t.Stacked, [2]int{t.Start, t.End},
		})
	}
	return described
}

func TestSharedVectors(t *testing.T) {
	file := must(os.ReadFile("../../tests/data/vectors.jsonl"))
	lines := strings.Split(strings.TrimSpace(string(file)), "\n")
	equal(t, len(lines) > 20, true)
	for _, line := range lines {
		var v vector
		equal(t, json.Unmarshal([]byte(line), &v), nil)
		t.Run(v.Name, func(t *testing.T) {
			model := must(must(hmmseg.DefaultModel()).WithWords(v.Dictionary))
			options := []hmmseg.Option{hmmseg.WithModel(model)}
			for name, value := range v.Options {
				options = append(options, hmmseg.WithOption(name, value))
			}
			tokenizer := must(hmmseg.NewTokenizer(options...))
			equal(t, describe(must(tokenizer.Tokenize(v.Text))), v.Tokens)

			batch := must(tokenizer.TokenizeBatch([]string{v.Text, "", v.Text}))
			equal(t, describe(batch[0]), v.Tokens)
			equal(t, len(batch[1]), 0)
			equal(t, describe(batch[2]), v.Tokens)
		})
	}
}
