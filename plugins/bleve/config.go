package hmmsegbleve

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	hmmseg "github.com/hmmseg/hmmseg/bindings/go"
)

// fromConfig makes the tokenizer that an index mapping describes. Its keys are "model" (a path),
// "dictionaries" (paths), "user_words" (dictionary lines) and the options of hmmseg.h.
func fromConfig(mode hmmseg.Mode, config map[string]any) (*Tokenizer, error) {
	model, err := loadModel(config)
	if err != nil {
		return nil, err
	}
	options := []hmmseg.Option{hmmseg.WithModel(model)}
	for _, name := range slices.Sorted(maps.Keys(config)) {
		value := strings.Join(list(config[name]), " ")
		if strings.EqualFold(name, "mode") {
			mode = hmmseg.Mode(strings.ToLower(value))
		} else if !slices.Contains([]string{"type", "model", "dictionaries", "user_words"}, name) {
			options = append(options, hmmseg.WithOption(name, value))
		}
	}
	return NewTokenizer(mode, options...)
}

func loadModel(config map[string]any) (*hmmseg.Model, error) {
	model, err := hmmseg.DefaultModel()
	if path, given := config["model"]; given {
		model, err = hmmseg.OpenModel(fmt.Sprint(path))
	}
	for _, path := range list(config["dictionaries"]) {
		if err == nil {
			model, err = model.WithDictionaryFile(path)
		}
	}
	if lines := list(config["user_words"]); err == nil && len(lines) > 0 {
		return model.WithWords(strings.Join(lines, "\n"))
	}
	return model, err
}

// list reads one value or many, as Go code gives them or as they come back from a saved mapping.
func list(value any) []string {
	switch value := value.(type) {
	case nil:
		return nil
	case []string:
		return value
	case []any:
		var all []string
		for _, item := range value {
			all = append(all, list(item)...)
		}
		return all
	default:
		return []string{fmt.Sprint(value)}
	}
}
