package org.hmmseg.lucene;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.hmmseg.Mode;
import org.hmmseg.Model;
import org.hmmseg.Options;

/** The settings of a tokenizer, filter or analyzer, as Solr and the servers give them. */
public record Config(ModelRecipe recipe, Mode mode, Options options) {
  static final String MODEL = "model";
  static final String DICT = "dict";
  static final String USER_WORDS = "user_words";
  static final String STOP_LIST = "stop_list";
  private static final String MODE = "mode";
  private static final String STOP_WORDS = "stop_words";

  /**
   * Sorts out the settings that name files and words; the others are the library's options, and it
   * checks their values. Stop lists are read now, once, since they decide what an index holds.
   */
  public static Config parse(Map<String, List<String>> settings, Mode defaultMode,
      Resources resources) throws IOException {
    Map<String, List<String>> rest = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    rest.putAll(settings);
    ModelRecipe recipe =
        new ModelRecipe(takeOne(rest, MODEL), take(rest, DICT), take(rest, USER_WORDS));
    String modeName = takeOne(rest, MODE);
    Mode mode = modeName == null ? defaultMode : parseMode(modeName);

    List<String> stopWords = new ArrayList<>(take(rest, STOP_WORDS));
    for (String file : take(rest, STOP_LIST)) {
      stopWords.add(decode(resources.read(STOP_LIST, file), file));
    }
    Options options = Options.of(mode);
    if (!stopWords.isEmpty()) {
      options = options.with(STOP_WORDS, String.join("\n", stopWords));
    }
    for (Map.Entry<String, List<String>> setting : rest.entrySet()) {
      checkName(setting.getKey());
      options = options.with(setting.getKey(), String.join("", setting.getValue()));
    }
    return new Config(recipe, mode, options);
  }

  /** Loads the model, for one user. */
  public SegmenterPool newPool(Resources resources) throws IOException {
    try (Model model = recipe.load(resources)) {
      return new SegmenterPool(model, options);
    }
  }

  private static List<String> take(Map<String, List<String>> settings, String name) {
    List<String> values = settings.remove(name);
    return values == null ? List.of() : List.copyOf(values);
  }

  private static String takeOne(Map<String, List<String>> settings, String name) {
    List<String> values = take(settings, name);
    if (values.size() > 1) {
      throw new IllegalArgumentException(name + " takes one value, not " + values);
    }
    return values.isEmpty() ? null : values.get(0);
  }

  private static Mode parseMode(String name) {
    try {
      return Mode.valueOf(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      String known = Arrays.toString(Mode.values()).toLowerCase(Locale.ROOT);
      throw new IllegalArgumentException("mode is one of " + known + ", not '" + name + "'");
    }
  }

  private static void checkName(String name) {
    List<String> known = new ArrayList<>(List.of(MODEL, DICT, USER_WORDS, STOP_LIST));
    known.addAll(Options.names());
    if (known.stream().noneMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException("unknown setting '" + name + "'; known are " + known);
    }
  }

  private static String decode(byte[] bytes, String file) throws IOException {
    String text = new String(bytes, StandardCharsets.UTF_8);
    int bad = text.replace('\0', '\uFFFD').indexOf('\uFFFD');
    if (bad >= 0) {
      long line = text.substring(0, bad + 1).lines().count();
      throw new IOException(STOP_LIST + ": " + file + ":" + line + ": not UTF-8 text");
    }
    return text.replace('\uFEFF', ' ');
  }
}
