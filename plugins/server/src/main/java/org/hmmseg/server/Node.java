package org.hmmseg.server;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.hmmseg.NativeLibrary;
import org.hmmseg.Segmenter;

/** What the plugin runs on a node: the native library, the models and the thread that sweeps. */
public final class Node implements AutoCloseable {
  private static final int SWEEP_SECONDS = 2;

  private final Models models;
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(Node::newThread);

  @SuppressWarnings("removal") // OpenSearch 2 and Elasticsearch 8 run under a security manager
  public Node(Path configFolder) {
    AccessController.doPrivileged((PrivilegedAction<Void>) Node::loadLibrary);
    models = new Models(configFolder);
    sweeper.scheduleWithFixedDelay(models::sweep, SWEEP_SECONDS, SWEEP_SECONDS, TimeUnit.SECONDS);
  }

  public Models models() {
    return models;
  }

  @Override
  public void close() {
    sweeper.shutdown();
  }

  private static Void loadLibrary() {
    try {
      Path jar = Path.of(Node.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      NativeLibrary.loadFrom(jar.getParent());
      // A class that fails to initialise during a request stops the node, so find out now.
      new Segmenter().close();
      return null;
    } catch (URISyntaxException e) {
      throw new IllegalStateException("cannot find the folder of the hmmseg plugin", e);
    }
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "hmmseg-dictionaries");
    thread.setDaemon(true);
    return thread;
  }
}
