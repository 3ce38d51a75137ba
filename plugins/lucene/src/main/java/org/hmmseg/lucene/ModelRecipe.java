package org.hmmseg.lucene;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.hmmseg.Model;

/**
 * What a model is made of. Equal recipes can share one.
 *
 * @param modelFile null for the built-in model
 */
public record ModelRecipe(String modelFile, List<String> dictionaries, List<String> words) {
  public List<String> files() {
    return Stream.concat(Stream.ofNullable(modelFile), dictionaries.stream()).toList();
  }

  /** The caller closes the result. Later dictionaries, and then the words, take precedence. */
  public Model load(Resources resources) throws IOException {
    Model model = modelFile == null
        ? Model.builtIn()
        : Model.read(resources.read(Config.MODEL, modelFile), Config.MODEL + ": " + modelFile);
    for (String file : dictionaries) {
      try (Model base = model) {
        model = base.withDictionary(resources.read(Config.DICT, file), Config.DICT + ": " + file);
      }
    }
    if (words.isEmpty()) {
      return model;
    }
    try (Model base = model) {
      byte[] lines = String.join("\n", words).getBytes(StandardCharsets.UTF_8);
      return base.withDictionary(lines, Config.USER_WORDS);
    }
  }
}
