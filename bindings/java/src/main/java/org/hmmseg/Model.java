package org.hmmseg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Score tables plus user words. Immutable, and any number of threads may share it. Closing it does
 * not affect the segmenters and models that were made from it.
 */
public final class Model implements AutoCloseable {
  private final Handle handle;

  private Model(long pointer) {
    handle = new Handle(this, pointer, Native::releaseModel);
  }

  /** The model inside the library. Takes microseconds. */
  public static Model builtIn() {
    return new Model(Native.builtInModel());
  }

  /** Reads a file that {@code hmmseg train} wrote. */
  public static Model open(Path file) throws IOException {
    return read(Files.readAllBytes(file), file.toString());
  }

  /** Reads the bytes of a model file, which messages call {@code name}. */
  public static Model read(byte[] data, String name) {
    return new Model(Native.readModel(Objects.requireNonNull(data), Native.utf8(name)));
  }

  /** A new model that also knows these entries, each {@code word [count] [tag]}. */
  public Model withWords(String... entries) {
    return withDictionary(Native.utf8(String.join("\n", entries)), "words");
  }

  /** A new model that also knows the words of a UTF-8 file, as jieba and IK write them. */
  public Model withDictionary(Path file) throws IOException {
    return withDictionary(Files.readAllBytes(file), file.toString());
  }

  /** The same for the bytes of such a file, which messages call {@code name}. */
  public synchronized Model withDictionary(byte[] text, String name) {
    Objects.requireNonNull(text);
    return new Model(Native.addDictionary(handle.get(), text, Native.utf8(name)));
  }

  /** A hash of the score tables and the user words, the same on every machine. */
  public synchronized long fingerprint() {
    return Native.modelFingerprint(handle.get());
  }

  /** Another reference to this model, with a life of its own. Nothing is copied. */
  public synchronized Model retain() {
    return new Model(Native.retainModel(handle.get()));
  }

  synchronized long newSegmenter(Options options) {
    return Native.newSegmenter(handle.get(), options.encode());
  }

  @Override
  public synchronized void close() {
    handle.close();
  }
}
