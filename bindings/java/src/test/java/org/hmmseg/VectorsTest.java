package org.hmmseg;

import static org.junit.Assert.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** The test vectors that every binding shares. */
@RunWith(Parameterized.class)
public class VectorsTest {
  private final JsonObject vector;

  public VectorsTest(String name, JsonObject vector) {
    this.vector = vector;
  }

  @Parameterized.Parameters(name = "{0}")
  public static List<Object[]> vectors() throws IOException {
    Path file = Path.of(System.getProperty("hmmseg.root"), "tests/data/vectors.jsonl");
    return Files.readAllLines(file)
        .stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .map(vector -> new Object[] {vector.get("name").getAsString(), vector})
        .toList();
  }

  @Test
  public void everyCallGivesTheSharedTokens() {
    String text = vector.get("text").getAsString();
    List<Token> expected =
        vector.getAsJsonArray("tokens").asList().stream().map(VectorsTest::token).toList();
    try (Segmenter segmenter = segmenter()) {
      assertEquals(expected, segmenter.tokenize(text));
      assertEquals(
          List.of(expected, List.of(), expected), segmenter.tokenizeAll(List.of(text, "", text)));

      char[] chars = text.toCharArray();
      List<Token> streamed = new ArrayList<>();
      for (int i = 0; i < chars.length; i++) {
        streamed.addAll(segmenter.feed(chars, i, 1, false).toList());
      }
      streamed.addAll(segmenter.feed(chars, 0, 0, true).toList());
      assertEquals(expected, streamed);
    }
  }

  private Segmenter segmenter() {
    Options options = Options.defaults();
    for (Map.Entry<String, JsonElement> option : vector.getAsJsonObject("options").entrySet()) {
      options = options.with(option.getKey(), option.getValue().getAsString());
    }
    String words = vector.get("dictionary").getAsString();
    try (Model base = Model.builtIn(); Model model = base.withWords(words)) {
      return new Segmenter(model, options);
    }
  }

  private static Token token(JsonElement element) {
    JsonObject token = element.getAsJsonObject();
    JsonArray span = token.getAsJsonArray("utf16");
    return new Token(token.get("term").getAsString(), span.get(0).getAsLong(),
        span.get(1).getAsLong(), token.get("position").getAsLong(),
        token.get("position_length").getAsInt(), token.get("type").getAsString(),
        token.get("stacked").getAsBoolean());
  }
}
