package hmmsegbleve_test

import (
	"html"
	"math/rand"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/mapping"
	"github.com/blevesearch/bleve/v2/search/query"
	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
	hmmsegbleve "github.com/hmmseg/hmmseg/plugins/bleve"
)

var (
	file      = must(os.ReadFile("../../tests/data/search_documents.txt"))
	documents = strings.Split(strings.TrimSpace(string(file)), "\n")
	units     = must(hmmseg.NewTokenizer(hmmseg.WithMode(hmmseg.Chars)))
	matches   = []hmmsegbleve.Match{hmmsegbleve.Any, hmmsegbleve.All, hmmsegbleve.Phrase}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func mappingOf(t *testing.T, config map[string]any) mapping.IndexMapping {
	m := bleve.NewIndexMapping()
	m.DefaultAnalyzer = config["type"].(string)
	if len(config) > 1 {
		m.DefaultAnalyzer = "custom"
		equal(t, m.AddCustomAnalyzer("custom", config), nil)
	}
	return m
}

// indexOf writes an index to disk and opens it again, so that its mapping has been saved.
func indexOf(t *testing.T, config map[string]any, texts ...string) bleve.Index {
	path := filepath.Join(t.TempDir(), "index")
	index := must(bleve.New(path, mappingOf(t, config)))
	batch := index.NewBatch()
	for id, text := range texts {
		equal(t, batch.Index(strconv.Itoa(id), map[string]string{"body": text}), nil)
	}
	equal(t, index.Batch(batch), nil)
	equal(t, index.Close(), nil)
	index = must(bleve.Open(path))
	t.Cleanup(func() { equal(t, index.Close(), nil) })
	return index
}

// search gives the documents that were found, best first, and their highlighted text.
func search(index bleve.Index, q query.Query) ([]int, map[int]string) {
	request := bleve.NewSearchRequestOptions(q, 100, 0, false)
	request.Highlight = bleve.NewHighlightWithStyle(hmmsegbleve.Name)
	ids, marked := []int{}, map[int]string{}
	for _, hit := range must(index.Search(request)).Hits {
		id := must(strconv.Atoi(hit.ID))
		ids = append(ids, id)
		marked[id] = strings.Join(hit.Fragments["body"], "")
	}
	return ids, marked
}

// randomRun picks a document and a run of whole units in it.
func randomRun(random *rand.Rand) (int, string) {
	id := random.Intn(len(documents))
	tokens := must(units.Tokenize(documents[id]))
	first := random.Intn(len(tokens))
	last := min(first+random.Intn(12), len(tokens)-1)
	return id, documents[id][tokens[first].Start:tokens[last].End]
}

func isHan(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c < '一' || c > '龥' })
}

func TestStockQueriesFindAndHighlightAnyRunOfUnits(t *testing.T) {
	index := indexOf(t, map[string]any{"type": hmmsegbleve.Name}, documents...)
	random := rand.New(rand.NewSource(1))
	for range 1000 {
		id, text := randomRun(random)
		all := bleve.NewMatchQuery(text)
		all.SetOperator(query.MatchQueryOperatorAnd)
		if ids, _ := search(index, all); !slices.Contains(ids, id) {
			t.Fatalf("all terms of %q miss", text)
		}
		_, marked := search(index, bleve.NewMatchPhraseQuery(text))
		plain := strings.NewReplacer("<mark>", "", "</mark>", "").Replace(marked[id])
		equal(t, html.UnescapeString(plain), documents[id])
		if isHan(text) && strings.Count(documents[id], text) == 1 && !strings.Contains(text, "哈") {
			equal(t, strings.Contains(marked[id], "<mark>"+text+"</mark>"), true)
		}
	}
}

func TestRankedQueriesNeverMissAfterTheDictionaryChanges(t *testing.T) {
	random := rand.New(rand.NewSource(2))
	var oddWords []string
	for len(oddWords) < 100 {
		if _, text := randomRun(random); isHan(text) && len(text) <= 12 {
			oddWords = append(oddWords, text)
		}
	}
	for _, name := range []string{hmmsegbleve.Name, hmmsegbleve.IndexName} {
		index := indexOf(t, map[string]any{"type": name}, documents...)
		changed := mappingOf(t, map[string]any{"type": name, "user_words": oddWords})
		for range 200 {
			id, text := randomRun(random)
			for _, how := range matches {
				_, marked := search(index, must(hmmsegbleve.NewQuery(changed, "body", text, how)))
				if !strings.Contains(marked[id], "<mark>") {
					t.Fatalf("%s: match %d of %q misses", name, how, text)
				}
			}
		}
	}
}

func TestWholeWordsRankFirst(t *testing.T) {
	for _, name := range []string{hmmsegbleve.Name, hmmsegbleve.IndexName} {
		index := indexOf(t, map[string]any{"type": name}, "口音很乐观", "他们很喜欢音乐", "声音")
		for i, want := range [][]int{{1, 0, 2}, {1, 0}, {1}} {
			q := must(hmmsegbleve.NewQuery(index.Mapping(), "", "音乐", matches[i]))
			ids, marked := search(index, q)
			equal(t, ids, want)
			equal(t, marked[1], "他们很喜欢<mark>音乐</mark>")
			ids, _ = search(index, must(hmmsegbleve.NewQuery(index.Mapping(), "", `"*`, matches[i])))
			equal(t, ids, []int{})
		}
	}
}

func TestPunctuationBreaksAPhraseAndSpaceDoesNot(t *testing.T) {
	index := indexOf(t, map[string]any{"type": hmmsegbleve.Name}, "天黑了。路上", "<i>用 Go 寫程式")
	ids, _ := search(index, bleve.NewMatchPhraseQuery("了路"))
	equal(t, ids, []int{})
	_, marked := search(index, bleve.NewMatchPhraseQuery("用go写程"))
	equal(t, marked[1], "&lt;i&gt;<mark>用</mark> <mark>Go</mark> <mark>寫程</mark>式")
}

func TestASavedMappingKeepsItsSettings(t *testing.T) {
	dictionary := filepath.Join(t.TempDir(), "words.txt")
	equal(t, os.WriteFile(dictionary, []byte("云杉智库\n"), 0o600), nil)
	index := indexOf(t, map[string]any{
		"type":         hmmsegbleve.Name,
		"mode":         "words",
		"dictionaries": []string{dictionary},
		"user_words":   []string{"莓果派对 10 n"},
		"stop_words":   []string{"的", "了"},
		"normalize":    true,
	})
	var terms []string
	analyzer := index.Mapping().AnalyzerNamed("custom")
	for _, token := range analyzer.Analyze([]byte("云杉智库的莓果派对")) {
		terms = append(terms, string(token.Term))
	}
	equal(t, terms, []string{"云杉智库", "莓果派对"})
}

func TestBadSettingsAreRefused(t *testing.T) {
	m := bleve.NewIndexMapping()
	for key, message := range map[string]string{"mood": "stop_words", "model": "missing"} {
		err := m.AddCustomTokenizer(key, map[string]any{"type": hmmsegbleve.Name, key: "missing"})
		equal(t, err != nil && strings.Contains(err.Error(), message), true)
	}
	_, err := hmmsegbleve.NewQuery(m, "body", "音乐", hmmsegbleve.All)
	equal(t, err != nil && strings.Contains(err.Error(), "standard"), true)
}
