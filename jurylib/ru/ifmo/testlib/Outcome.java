package ru.ifmo.testlib;

/** A verdict with its reason. */
public class Outcome extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** In the order of their exit statuses. */
  public enum Type {
    OK, WA, PE, FAIL
  }

  private final Type type;

  public Outcome(Type type, String comment) {
    this(type, comment, null);
  }

  public Outcome(Type type, String comment, Exception cause) {
    super(comment, cause);
    this.type = type;
  }

  public Type getType() {
    return type;
  }

  public String getComment() {
    return getMessage();
  }

  /** Never returns, so a checker may call it alone, or after return or throw. */
  public static Outcome quit(Type type, String format, Object... values) {
    throw new Outcome(type, String.format(format, values));
  }

  public static Outcome ok() {
    return ok("");
  }

  public static Outcome ok(String format, Object... values) {
    return quit(Type.OK, format, values);
  }

  public static Outcome wa(String format, Object... values) {
    return quit(Type.WA, format, values);
  }

  public static Outcome pe(String format, Object... values) {
    return quit(Type.PE, format, values);
  }

  public static Outcome fail(String format, Object... values) {
    return quit(Type.FAIL, format, values);
  }
}
