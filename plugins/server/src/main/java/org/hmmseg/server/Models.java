package org.hmmseg.server;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.hmmseg.HmmsegException;
import org.hmmseg.Mode;
import org.hmmseg.Options;
import org.hmmseg.lucene.Config;
import org.hmmseg.lucene.ModelRecipe;

/**
 * The models of one node. A server also builds analyzers to check settings and to answer _analyze,
 * and drops them without a word, so nothing is counted: a sweep keeps what open shards can use.
 * An index is any object that stands for it until it closes.
 */
public final class Models {
  private final ConfigFolder folder;
  private final Map<ModelRecipe, WeakReference<SharedModel>> models = new HashMap<>();
  /** Keeps loaded models reachable, so that a sweep frees them and not some later collection. */
  private final Set<SharedModel> loaded = ConcurrentHashMap.newKeySet();
  private final Set<IndexSource> sources = Collections.newSetFromMap(new WeakHashMap<>());
  private final Map<Object, Object> indexOfShard = new HashMap<>();

  public Models(Path configFolder) {
    folder = new ConfigFolder(configFolder);
  }

  /**
   * Gives the segmenters for the component {@code name} of an index.
   *
   * @throws IllegalArgumentException for a bad setting, which the message names
   */
  public IndexSource source(
      Object index, String name, Map<String, List<String>> settings, Mode defaultMode) {
    try {
      Config config = Config.parse(settings, defaultMode, folder);
      SharedModel model = share(config.recipe());
      model.refresh();
      IndexSource source = new IndexSource(index, model, config);
      loaded.add(model);
      synchronized (this) {
        sources.add(source);
      }
      return source;
    } catch (IOException | HmmsegException | IllegalArgumentException e) {
      // Without a cause, which a server would show in place of this message.
      throw new IllegalArgumentException("hmmseg [" + name + "]: " + e.getMessage());
    }
  }

  public synchronized void shardOpened(Object shard, Object index) {
    indexOfShard.put(shard, index);
  }

  public synchronized void shardClosed(Object shard) {
    indexOfShard.remove(shard);
  }

  /** Frees what is not needed, and reloads what was edited. */
  public void sweep() {
    needs().forEach((model, needed) -> {
      loaded.remove(model);
      model.trim(needed);
      model.refresh();
      if (model.isLoaded()) {
        loaded.add(model);
      }
    });
  }

  private synchronized SharedModel share(ModelRecipe recipe) {
    WeakReference<SharedModel> known = models.get(recipe);
    SharedModel model = known == null ? null : known.get();
    if (model == null) {
      model = new SharedModel(recipe, folder);
      models.put(recipe, new WeakReference<>(model));
    }
    return model;
  }

  private synchronized Map<SharedModel, Set<Options>> needs() {
    Map<SharedModel, Set<Options>> needs = new HashMap<>();
    models.values().removeIf(reference -> reference.refersTo(null));
    for (WeakReference<SharedModel> reference : models.values()) {
      SharedModel model = reference.get();
      if (model != null) {
        needs.put(model, new HashSet<>());
      }
    }
    Set<Object> open = new HashSet<>(indexOfShard.values());
    for (IndexSource source : sources) {
      if (open.contains(source.index)) {
        needs.get(source.model).add(source.options);
      }
    }
    return needs;
  }
}
