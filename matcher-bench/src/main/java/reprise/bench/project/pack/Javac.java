package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.commons.io.FilenameUtils;
import reprise.bench.BadInputException;

/**
 * The JDK's compiler.
 *
 * @param refusal begins the message if the sources do not compile
 */
record Javac(List<Path> sourcePath, List<Path> classPath, int release, String refusal) {
  private static final int ERRORS_SHOWN = 3;

  /** Compiles sources and all that they need, and returns the path of each source that it read. */
  Set<String> compile(List<Path> sources, Path classes) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new IOException("this Java has no compiler: set JAVA_HOME to a JDK");
    }
    Set<String> read = new TreeSet<>();
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(said, null, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
      // Inline concatenation leaves the parts of a class's name as string constants.
      List<String> options =
          List.of(
              "--release=" + release, "-proc:none", "-Xprefer:source", "-XDstringConcat=inline");
      var units = files.getJavaFileObjectsFromPaths(sources);
      var task =
          (JavacTask) compiler.getTask(Writer.nullWriter(), files, said, options, null, units);
      task.addTaskListener(
          new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
              if (event.getKind() == TaskEvent.Kind.PARSE) {
                CompilationUnitTree unit = event.getCompilationUnit();
                String folder = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
                read.add(
                    folder.replace('.', '/') + files.asPath(unit.getSourceFile()).getFileName());
              }
            }
          });
      task.call();
    }
    List<String> errors =
        said.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
            .map(Javac::line)
            .distinct()
            .limit(ERRORS_SHOWN)
            .toList();
    if (!errors.isEmpty()) {
      throw new BadInputException(refusal + ": " + String.join("; ", errors));
    }
    return read;
  }

  private static String line(Diagnostic<? extends JavaFileObject> error) {
    JavaFileObject file = error.getSource();
    String place =
        file == null
            ? ""
            : FilenameUtils.getName(file.getName()) + ":" + error.getLineNumber() + ": ";
    String message = error.getMessage(Locale.ROOT);
    return place + message.replaceAll("\\R\\s*", ", ").replaceAll("\\s+", " ");
  }
}
