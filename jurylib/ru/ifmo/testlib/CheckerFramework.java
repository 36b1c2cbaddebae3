package ru.ifmo.testlib;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a checker. Its arguments are the checker's class, the input, the output and the answer. */
public final class CheckerFramework {
  public static boolean PE_IF_OK_AND_NOT_EOF = true;

  private static final String[] OPENINGS = {"ok", "wrong answer", "wrong output format", "FAIL"};

  private CheckerFramework() {}

  private static final class FileStream implements InStream {
    private final String text;
    private final boolean isOutput;
    private int position;

    FileStream(String file, boolean isOutput) throws IOException {
      this.text = new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8);
      this.isOutput = isOutput;
    }

    @Override
    public int currChar() {
      return position < text.length() ? text.charAt(position) : EOF_CHAR;
    }

    @Override
    public int nextChar() {
      position = Math.min(position + 1, text.length());
      return currChar();
    }

    @Override
    public void reset() {
      position = 0;
    }

    @Override
    public Outcome quit(Outcome.Type type, String format, Object... values) {
      return Outcome.quit(isOutput ? type : Outcome.Type.FAIL, format, values);
    }
  }

  private static Outcome check(String[] arguments)
      throws IOException, ReflectiveOperationException {
    var constructor = Class.forName(arguments[0]).getDeclaredConstructor();
    constructor.setAccessible(true);
    Checker checker = (Checker) constructor.newInstance();
    InStream output = new FileStream(arguments[2], true);
    Outcome outcome;
    try {
      outcome = checker.test(
          new FileStream(arguments[1], false), output, new FileStream(arguments[3], false));
    } catch (Outcome thrown) {
      outcome = thrown;
    }
    if (outcome.getType() == Outcome.Type.OK && PE_IF_OK_AND_NOT_EOF && !output.seekEoF()) {
      return new Outcome(Outcome.Type.PE, "Extra information in the output");
    }
    return outcome;
  }

  /** Exits with the verdict. */
  public static void main(String[] arguments) {
    Outcome outcome;
    try {
      outcome = check(arguments);
    } catch (Exception | Error error) {
      outcome = new Outcome(Outcome.Type.FAIL, error.toString());
    }
    int status = outcome.getType().ordinal();
    System.err.println(OPENINGS[status] + " " + outcome.getComment());
    System.exit(status);
  }
}
