package org.hmmseg.server;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;
import org.hmmseg.Model;
import org.hmmseg.Options;
import org.hmmseg.lucene.ModelRecipe;
import org.hmmseg.lucene.SegmenterPool;

/**
 * The model of one recipe and its pools, for all indexes on a node. To reload or to free memory it
 * closes pools; whoever finds one closed asks again, and what is missing is then loaded.
 */
final class SharedModel {
  private static final Logger LOG = LogManager.getLogger(SharedModel.class);

  private final ModelRecipe recipe;
  private final ConfigFolder folder;
  /** Held during a reload in place of this object's lock, so that tokenising goes on. */
  private final Object reloading = new Object();

  private final Map<Options, SegmenterPool> pools = new HashMap<>();
  private final Set<Options> askedSinceTrim = new HashSet<>();
  private Model model;
  private volatile List<Object> stamps;

  SharedModel(ModelRecipe recipe, ConfigFolder folder) {
    this.recipe = recipe;
    this.folder = folder;
  }

  synchronized SegmenterPool pool(Options options) throws IOException {
    if (model == null) {
      stamps = readStamps();
      model = recipe.load(folder);
    }
    askedSinceTrim.add(options);
    return pools.computeIfAbsent(options, key -> new SegmenterPool(model, key));
  }

  /** Takes up edited files. If they are broken, says so once and keeps what it has. */
  void refresh() {
    synchronized (reloading) {
      if (!isLoaded()) {
        return;
      }
      List<Object> current = readStamps();
      if (current.equals(stamps)) {
        return;
      }
      stamps = current;
      try {
        replace(recipe.load(folder));
        LOG.info("reloaded {}", recipe.files());
      } catch (IOException | RuntimeException e) {
        LOG.warn("keeping the last good dictionary: {}", e.getMessage());
      }
    }
  }

  /** Frees what no open index needs, unless it was asked for just now, as by one that opens. */
  void trim(Set<Options> needed) {
    synchronized (reloading) {
      synchronized (this) {
        for (Options options : List.copyOf(pools.keySet())) {
          if (!needed.contains(options) && !askedSinceTrim.contains(options)) {
            pools.remove(options).close();
          }
        }
        askedSinceTrim.clear();
        if (needed.isEmpty() && pools.isEmpty() && model != null) {
          replace(null);
          LOG.debug("freed the model of {}", recipe.files());
        }
      }
    }
  }

  synchronized boolean isLoaded() {
    return model != null;
  }

  private synchronized void replace(Model next) {
    pools.values().forEach(SegmenterPool::close);
    pools.clear();
    model.close();
    model = next;
  }

  private List<Object> readStamps() {
    return recipe.files().stream().map(folder::stamp).toList();
  }
}
