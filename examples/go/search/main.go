// Indexes a few sentences in Bleve and prints ranked, highlighted hits.
package main

import (
	"fmt"
	"log"

	"github.com/blevesearch/bleve/v2"
	hmmsegbleve "github.com/hmmseg/hmmseg/plugins/bleve"
)

func main() {
	mapping := bleve.NewIndexMapping()
	mapping.DefaultAnalyzer = hmmsegbleve.Name
	index, err := bleve.NewMemOnly(mapping)
	if err != nil {
		log.Fatal(err)
	}
	for id, text := range []string{"周末有一场音乐会", "他的口音听起来很快乐", "图书馆照常开放"} {
		if err := index.Index(fmt.Sprint(id), map[string]string{"body": text}); err != nil {
			log.Fatal(err)
		}
	}

	query, err := hmmsegbleve.NewQuery(mapping, "body", "音乐", hmmsegbleve.All)
	if err != nil {
		log.Fatal(err)
	}
	request := bleve.NewSearchRequest(query)
	request.Highlight = bleve.NewHighlightWithStyle(hmmsegbleve.Name)
	result, err := index.Search(request)
	if err != nil {
		log.Fatal(err)
	}
	for _, hit := range result.Hits {
		fmt.Printf("%.2f %s\n", hit.Score, hit.Fragments["body"][0])
	}
}
