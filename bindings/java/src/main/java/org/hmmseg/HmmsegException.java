package org.hmmseg;

/** A failure that the library reported. The message names the file and line where there is one. */
public final class HmmsegException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The failure statuses of hmmseg.h, in its order. */
  public enum Kind { ARGUMENT, MEMORY, IO, FORMAT, LIMIT, CANCELLED, INTERNAL }

  private final Kind kind;

  HmmsegException(int status, String message) {
    super(message);
    this.kind = Kind.values()[status - 1];
  }

  public Kind kind() {
    return kind;
  }
}
