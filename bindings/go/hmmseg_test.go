package hmmseg_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"

	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

const corpus = "春天 来 了\n秋天 走 了\n我们 喜欢 春天\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func fails(t *testing.T, err, cause error, message string) {
	t.Helper()
	if !errors.Is(err, cause) || !strings.Contains(err.Error(), message) {
		t.Errorf("got %v, want %v with %q", err, cause, message)
	}
}

func write(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	equal(t, os.WriteFile(path, []byte(text), 0o600), nil)
	return path
}

func ExampleCut() {
	fmt.Println(hmmseg.Cut("我喜欢音乐。"))
	// Output: [我 喜欢 音乐 。] <nil>
}

func TestCutWritesEachCharacterOnce(t *testing.T) {
	for _, text := range []string{"", "㍿和㈱，ﬃ……", "ＡＢＣ公司½杯👨‍👩‍👧！"} {
		equal(t, strings.Join(must(hmmseg.Cut(text)), ""), text)
	}
}

func TestCutFollowsTheOptionsButNotTheMode(t *testing.T) {
	tokenizer := must(hmmseg.NewTokenizer(hmmseg.WithMode(hmmseg.Index)))
	equal(t, must(tokenizer.Cut("Hi，音乐")), []string{"Hi", "，", "音乐"})
	tokenizer = must(hmmseg.NewTokenizer(
		hmmseg.WithOption("keep_punctuation", "false"), hmmseg.WithOption("stop_words", "hi")))
	equal(t, must(tokenizer.Cut("Hi，音乐")), []string{"音乐"})
}

func TestAppendedTokensOutliveLaterCallsAndBadBytes(t *testing.T) {
	tokenizer := must(hmmseg.NewTokenizer())
	tokens := must(tokenizer.AppendTokens(must(tokenizer.Tokenize("音乐")), "\xff\x00Go\xe4\xb8"))
	equal(t, must(tokenizer.Fold("ＷｉＦｉ")), "wifi")
	equal(t, len(must(tokenizer.TokenizeBatch(nil))), 0)
	equal(t, len(tokens), 2)
	equal(t, []any{tokens[0].Term, tokens[1].Term, tokens[1].Start}, []any{"音乐", "go", 2})
}

func TestGoroutinesShareATokenizerWhileGarbageIsCollected(t *testing.T) {
	model := must(must(hmmseg.DefaultModel()).WithDictionaryFile(write(t, "words", "云杉智库")))
	tokenizer := must(hmmseg.NewTokenizer(hmmseg.WithModel(model)))
	var group sync.WaitGroup
	for worker := 1; worker <= 8; worker++ {
		group.Add(1)
		go func(count int) {
			defer group.Done()
			for i := 0; i < 500; i++ {
				tokens := must(tokenizer.Tokenize(strings.Repeat("云杉智库，", count)))
				equal(t, len(tokens), count)
				equal(t, tokens[count-1].Term, "云杉智库")
				if i%100 == 0 {
					runtime.GC()
				}
			}
		}(worker)
	}
	group.Wait()
}

func TestErrorsHaveACauseAndAMessage(t *testing.T) {
	_, err := hmmseg.NewTokenizer(hmmseg.WithOption("mood", "calm"))
	fails(t, err, hmmseg.ErrArgument, "stop_words")
	_, err = hmmseg.NewTokenizer(hmmseg.WithMode("chars\x00x"))
	fails(t, err, hmmseg.ErrArgument, "NUL")
	_, err = hmmseg.OpenModel("missing.model")
	fails(t, err, hmmseg.ErrIO, "missing.model")
	_, err = hmmseg.ReadModel(nil)
	fails(t, err, hmmseg.ErrFormat, "model")
	_, err = must(hmmseg.DefaultModel()).WithDictionaryFile(write(t, "gbk", "ok\n\xd6\xd0\n"))
	fails(t, err, hmmseg.ErrFormat, "gbk:2")
}

func TestATrainedModelIsSavedAndReadBack(t *testing.T) {
	trainer := must(hmmseg.NewTrainer(hmmseg.Counts, nil))
	gold := write(t, "corpus", corpus)
	equal(t, trainer.AddFile(hmmseg.Corpus, gold), nil)
	equal(t, trainer.AddSentence("我们 来 了"), nil)
	model := must(trainer.Run(context.Background(), nil))

	path := filepath.Join(t.TempDir(), "seasons.model")
	equal(t, model.Save(path), nil)
	equal(t, must(hmmseg.ReadModel(must(os.ReadFile(path)))).Fingerprint(), model.Fingerprint())
	score := must(must(hmmseg.OpenModel(path)).EvaluateFile(gold))
	equal(t, []any{score.GoldWords, score.F1}, []any{uint64(9), 1.0})

	trained := must(hmmseg.NewTokenizer(hmmseg.WithModel(model)))
	equal(t, trained.Fingerprint() == must(hmmseg.NewTokenizer()).Fingerprint(), false)
}

func TestAnObserverSeesEachEpochAndCanCancelOrPanic(t *testing.T) {
	trainer := must(hmmseg.NewTrainer(hmmseg.Perceptron, nil))
	equal(t, errors.Join(
		trainer.Set("epochs", "3"),
		trainer.Set("builtin_lexicon", "false"),
		trainer.Add(hmmseg.Dictionary, "春天\n秋天\n"),
		trainer.Add(hmmseg.Corpus, strings.Repeat(corpus, 20)),
		trainer.Add(hmmseg.Dev, corpus),
	), nil)

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	_, err := trainer.Run(ctx, func(hmmseg.Progress) { cancel() })
	equal(t, err, context.Canceled)

	func() {
		defer func() { equal(t, recover(), "stop") }()
		must(trainer.Run(context.Background(), func(hmmseg.Progress) { panic("stop") }))
	}()

	var ends []int
	model := must(trainer.Run(context.Background(), func(p hmmseg.Progress) {
		if !math.IsNaN(p.DevF1) {
			ends = append(ends, p.Epoch)
		}
	}))
	equal(t, ends, []int{1, 2, 3})
	equal(t, must(model.Evaluate(corpus)).F1, 1.0)
}
