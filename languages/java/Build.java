import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles Java as pupils save it: the public class may have any name, and the file any encoding.
 * Jars are unpacked first. Writes what to run to the file {@code main-class}.
 */
final class Build {
  private static final String CHECKER = "ru.ifmo.testlib.Checker";
  private static final String CHECKER_RUNNER = "ru.ifmo.testlib.CheckerFramework";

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

  /** A class with a main method, or a checker. Of several, the one of the lowest rank is run. */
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

    private boolean isChecker(TypeElement type) {
      return !type.getModifiers().contains(Modifier.ABSTRACT) && inheritsChecker(type.asType());
    }

    private boolean inheritsChecker(TypeMirror type) {
      for (TypeMirror parent : task.getTypes().directSupertypes(type)) {
        if (parent.toString().equals(CHECKER) || inheritsChecker(parent)) {
          return true;
        }
      }
      return false;
    }

    private void visit(TypeElement type, String file) {
      boolean hasMain =
          ElementFilter.methodsIn(type.getEnclosedElements()).stream().anyMatch(Build::isMain);
      if (hasMain || isChecker(type)) {
        boolean isPublic =
            type.getModifiers().contains(Modifier.PUBLIC) && !type.getNestingKind().isNested();
        boolean isNamesake = Path.of(file).endsWith(type.getSimpleName() + ".java");
        int rank = (file.equals(mainFile) ? 0 : 4) + (isPublic ? 0 : 2) + (isNamesake ? 0 : 1);
        String name = task.getElements().getBinaryName(type).toString();
        found.add(new Candidate(isChecker(type) ? CHECKER_RUNNER + " " + name : name, rank));
      }
      ElementFilter.typesIn(type.getEnclosedElements()).forEach(inner -> visit(inner, file));
    }
  }

  /** Unpacks its classes, and returns what its manifest says to run, or null. */
  private static String unpack(String file) throws IOException {
    try (JarFile jar = new JarFile(file, false)) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        Path place = Path.of("./" + entry.getName());
        if (entry.getName().endsWith(".class") && !entry.getName().contains("..")) {
          Files.createDirectories(place.getParent());
          Files.copy(jar.getInputStream(entry), place, StandardCopyOption.REPLACE_EXISTING);
        }
      }
      Attributes manifest =
          jar.getManifest() == null ? new Attributes() : jar.getManifest().getMainAttributes();
      String checker = manifest.getValue("Checker-Class");
      return checker != null ? CHECKER_RUNNER + " " + checker : manifest.getValue("Main-Class");
    }
  }

  /** Returns what to run, or null. */
  private static String compile(List<Source> sources) {
    List<String> options = List.of("-d", ".", "-cp", ".", "-sourcepath", "none", "-proc:none",
        "-nowarn", "-XDstringConcat=inline");
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, null, options, null, sources);
    List<Candidate> found = new ArrayList<>();
    task.addTaskListener(new MainFinder(task, sources.get(0).getName(), found));
    if (!task.call()) {
      System.exit(1);
    }
    return found.isEmpty() ? null
        : Collections.min(found, Comparator.comparingInt(Candidate::rank)).name();
  }

  public static void main(String[] files) throws IOException {
    List<Source> sources = new ArrayList<>();
    String packed = null;
    // Backwards, so that the main file's classes win over a library's.
    for (int i = files.length - 1; i >= 0; i--) {
      if (files[i].endsWith(".jar")) {
        packed = unpack(files[i]);
      } else {
        sources.add(0, new Source(files[i]));
      }
    }
    String compiled = sources.isEmpty() ? null : compile(sources);
    String start = files[0].endsWith(".jar") ? packed : compiled;
    if (start == null) {
      System.err.println("error: no class has the method public static void main(String[])");
      System.exit(1);
    }
    Files.writeString(Path.of("main-class"), start);
  }
}
