package org.hmmseg.lucene;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.util.ResourceLoader;
import org.hmmseg.Mode;

/** The segmenters of one of Lucene's factories. They are freed after the factory is collected. */
final class FactorySource implements SegmenterSource {
  private static final Set<String> LISTS = Set.of(Config.DICT, Config.USER_WORDS, Config.STOP_LIST);

  private final Map<String, List<String>> settings = new HashMap<>();
  private Mode mode;
  private SegmenterPool pool;

  /** Takes all the arguments, as a factory must. Lists are separated by commas. */
  FactorySource(Map<String, String> args) {
    args.forEach((name, value) -> settings.put(name, split(name, value)));
    args.clear();
  }

  void inform(ResourceLoader loader) throws IOException {
    Config config = Config.parse(settings, Mode.INDEX, loader::openResource);
    mode = config.mode();
    pool = config.newPool(loader::openResource);
  }

  Mode mode() {
    return mode;
  }

  @Override
  public Lease borrow() {
    if (pool == null) {
      throw new IllegalStateException("call inform() on an hmmseg factory before using it");
    }
    return pool.borrow();
  }

  private static List<String> split(String name, String value) {
    return LISTS.contains(name) ? List.of(value.strip().split("\\s*,\\s*")) : List.of(value);
  }
}
