package ru.ifmo.testlib;

import java.math.BigInteger;
import java.util.function.Function;

/** One of a checker's three files. An interface, as checkers that come compiled expect one. */
public interface InStream {
  int EOF_CHAR = -1;

  int currChar();

  /** Moves on, and returns the character that is then current. */
  int nextChar();

  void reset();

  /** Throws the outcome, which is FAIL unless this is the output. */
  Outcome quit(Outcome.Type type, String format, Object... values);

  default void close() {}

  default boolean isEoF() {
    return currChar() == EOF_CHAR;
  }

  default boolean isEoLn() {
    return isEoF() || currChar() == '\r' || currChar() == '\n';
  }

  /** Skips blanks and line ends, and tells whether the file ends there. */
  default boolean seekEoF() {
    while (Character.isWhitespace(currChar())) {
      nextChar();
    }
    return isEoF();
  }

  /** Skips blanks, and tells whether the line ends there. */
  default boolean seekEoLn() {
    while (Character.isWhitespace(currChar()) && !isEoLn()) {
      nextChar();
    }
    return isEoLn();
  }

  /** Skips any of these characters. */
  default void skip(String characters) {
    while (characters.indexOf(currChar()) >= 0) {
      nextChar();
    }
  }

  default void skipLine() {
    nextLine();
  }

  /** The rest of the line, which is empty at the end of the file. */
  default String nextLine() {
    String line = readUpTo("\r\n");
    for (char end : new char[] {'\r', '\n'}) {
      if (currChar() == end) {
        nextChar();
      }
    }
    return line;
  }

  /** Skips the characters of the first string, and reads up to one of the second. */
  default String nextToken(String before, String after) {
    skip(before);
    if (isEoF()) {
      throw quit(Outcome.Type.PE, "Unexpected end of file");
    }
    return readUpTo(after);
  }

  default String nextToken(String separators) {
    return nextToken(separators, separators);
  }

  default String nextToken() {
    return nextToken(" \t\r\n");
  }

  default int nextInt() {
    return next("a 32-bit integer", Integer::valueOf);
  }

  default long nextLong() {
    return next("a 64-bit integer", Long::valueOf);
  }

  default BigInteger nextBigInteger() {
    return next("an integer", BigInteger::new);
  }

  default float nextFloat() {
    return next("a number", Float::valueOf);
  }

  /** Refuses infinities and NaN. */
  default double nextDouble() {
    double number = next("a number", Double::valueOf);
    if (!Double.isFinite(number)) {
      throw quit(Outcome.Type.PE, "Expected a number, found %s", number);
    }
    return number;
  }

  private String readUpTo(String ends) {
    StringBuilder read = new StringBuilder();
    for (int c = currChar(); c != EOF_CHAR && ends.indexOf(c) < 0; c = nextChar()) {
      read.append((char) c);
    }
    return read.toString();
  }

  private <T> T next(String expected, Function<String, T> parser) {
    String token = nextToken();
    try {
      return parser.apply(token);
    } catch (NumberFormatException error) {
      throw quit(Outcome.Type.PE, "Expected %s, found \"%.100s\"", expected, token);
    }
  }
}
