import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles Java as pupils save it: the public class may have any name, and the file any encoding.
 * Writes the name of the class to run to the file {@code main-class}.
 */
final class Build {
  private Build() {}

  private static final class Source extends SimpleJavaFileObject {
    private final String name;

    Source(String name) {
      super(URI.create("source:///source.java"), Kind.SOURCE);
      this.name = name;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public URI toUri() {
      return Path.of(name).toUri();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      String text = new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
      return text.replaceFirst("^\\x{FEFF}", "");
    }
  }

  private static boolean isMain(ExecutableElement method) {
    return method.getSimpleName().contentEquals("main")
        && method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
        && method.getParameters().size() == 1;
  }

  /** A class that has a main method. Of several, the one of the lowest rank is run. */
  private record Candidate(String name, int rank) {}

  /** Prefers the main file, then a public class, then the one that its file is named after. */
  private record MainFinder(JavacTask task, String mainFile, List<Candidate> found)
      implements TaskListener {
    @Override
    public void finished(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
        visit(event.getTypeElement(), event.getSourceFile().getName());
      }
    }

    private void visit(TypeElement type, String file) {
      if (ElementFilter.methodsIn(type.getEnclosedElements()).stream().anyMatch(Build::isMain)) {
        boolean isPublic =
            type.getModifiers().contains(Modifier.PUBLIC) && !type.getNestingKind().isNested();
        boolean isNamesake = Path.of(file).endsWith(type.getSimpleName() + ".java");
        int rank = (file.equals(mainFile) ? 0 : 4) + (isPublic ? 0 : 2) + (isNamesake ? 0 : 1);
        found.add(new Candidate(task.getElements().getBinaryName(type).toString(), rank));
      }
      ElementFilter.typesIn(type.getEnclosedElements()).forEach(inner -> visit(inner, file));
    }
  }

  public static void main(String[] files) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String file : files) {
      sources.add(new Source(file));
    }
    List<String> options =
        List.of("-d", ".", "-cp", "none", "-proc:none", "-nowarn", "-XDstringConcat=inline");
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, null, options, null, sources);
    List<Candidate> found = new ArrayList<>();
    task.addTaskListener(new MainFinder(task, files[0], found));
    if (!task.call()) {
      System.exit(1);
    }
    if (found.isEmpty()) {
      System.err.println("error: no class has the method public static void main(String[])");
      System.exit(1);
    }
    Candidate best = Collections.min(found, Comparator.comparingInt(Candidate::rank));
    Files.writeString(Path.of("main-class"), best.name());
  }
}
