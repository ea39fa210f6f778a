package reprise.bench.project.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reprise.bench.BadInputException;
import reprise.bench.arena.battle.ScratchFolder;
import reprise.bench.arena.robots.RobotJar;
import reprise.bench.output.Folder;
import reprise.bench.output.Progress;
import reprise.bench.project.NewFiles;
import reprise.bench.project.RobotName;

/**
 * One run of {@code reprise package}. It compiles whatever sources there are, so that no stale
 * class ships, and writes nothing into {@code output} until every check has passed.
 *
 * @param path a project, a folder of sources or classes, a team's file, or a jar
 * @param robot the class or team, or null to find the only one
 * @param version replaces the version that the project states
 * @param source whether to make a folder of sources
 * @param replace whether an earlier jar may be replaced
 */
public record Packaging(
    Path path,
    @Nullable String robot,
    @Nullable String version,
    boolean source,
    Path output,
    boolean replace,
    Arena arena,
    Consumer<String> notes) {

  /** Where a jar is tried. */
  public interface Arena {
    /** Returns null if the user wants no round. */
    @Nullable CheckRound fight(Path jar, String className) throws IOException;
  }

  public PackageReport run() throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    boolean file = !Files.isDirectory(path);
    boolean jar = file && RobotJar.isNamedLikeOne(path.toString());
    if (file && !jar && !path.toString().endsWith(".team")) {
      throw new BadInputException(path + " is not a folder, a .team file or a jar");
    }
    if (jar && (source || version != null)) {
      throw new BadInputException(
          "a jar is only checked: give its project for --source or --robot-version");
    }
    Choice team = file && !jar ? Choice.ofTeam(path) : null;
    try (ScratchFolder folder = new ScratchFolder(() -> {});
        Project project = new Project(team == null ? path : team.project());
        Progress progress = new Progress("Build, then check", 2)) {
      Path scratch = folder.path();
      if (jar) {
        project.readJar();
      } else {
        project.readFolder(output);
        project.dropByteOrderMarks(scratch.resolve("copies"));
      }
      RobotName name =
          robot != null ? new RobotName(robot) : team != null ? team.name() : Choice.only(project);
      PackageReport report =
          jar ? check(project, name, progress) : make(project, name, scratch, progress);
      progress.step();
      return report;
    }
  }

  private PackageReport check(Project jar, RobotName name, Progress progress) throws IOException {
    name.requireClassic();
    Entry entry = RumbleRules.entryOf(jar, name);
    Needs needs = new Needs(jar, entry.robots());
    RumbleRules.require(entry, needs);
    progress.step();
    return report(entry, needs, path, RumbleRules.codeSize(path), arena.fight(path, name.full()));
  }

  private PackageReport make(Project project, RobotName name, Path scratch, Progress progress)
      throws IOException {
    project.readLibraries();
    boolean bot = BotFiles.isBot(project, name);
    Entry entry =
        bot ? BotFiles.entry(project, name, version, notes) : Entry.classic(project, name, version);
    int release = bot || source ? Runtime.version().feature() : RumbleRules.JAVA;
    compileOwn(project, entry, release, scratch.resolve("own"));
    Needs needs = new Needs(project, entry.robots());
    Contents contents = new Contents(project, entry, needs);
    Path draft = scratch.resolve(entry.fileName() + ".jar");
    if (!bot && !source) {
      RumbleRules.require(entry, needs);
      return makeJar(contents, Files.write(draft, contents.jar()), progress);
    }
    Path folder = output.resolve(bot ? name.simple() : entry.fileName());
    NewFiles.requireFree(folder);
    Set<String> sources = compileAlone(contents, release, scratch.resolve("alone"));
    progress.step();
    CheckRound round = bot ? null : arena.fight(Files.write(draft, contents.jar()), name.full());
    if (passed(round)) {
      NewFiles.write(folder, contents.folder(sources, bot ? "src/" : ""));
    }
    return report(entry, needs, passed(round) ? folder : null, null, round);
  }

  private PackageReport makeJar(Contents contents, Path draft, Progress progress)
      throws IOException {
    Entry entry = contents.entry();
    Path jar = output.resolve(entry.fileName() + ".jar");
    if (Files.isRegularFile(jar) && !replace && Files.mismatch(jar, draft) >= 0) {
      throw new BadInputException(
          jar + " is another build of this version: give a new --robot-version, or --replace");
    }
    int codeSize = RumbleRules.codeSize(draft);
    progress.step();
    CheckRound round = arena.fight(draft, entry.name().full());
    if (passed(round)) {
      new Folder(output).write(entry.fileName() + ".jar", Files.readAllBytes(draft));
    }
    return report(entry, contents.needs(), passed(round) ? jar : null, codeSize, round);
  }

  /** A folder of robots may hold other people's packages, so it starts from the entry's own. */
  private static void compileOwn(Project project, Entry entry, int release, Path classes)
      throws IOException {
    List<String> tops = entry.robots().stream().map(robot -> top(robot.path(""))).toList();
    List<Path> sources =
        project.own.keySet().stream()
            .filter(file -> file.endsWith(".java") && !file.equals("module-info.java"))
            .filter(file -> project.hasResourceFolder() || tops.contains(top(file)))
            .map(project::file)
            .toList();
    if (!sources.isEmpty()) {
      List<Path> classPath =
          Stream.of(project.gameApis, project.ownRoots, project.libraryJars)
              .flatMap(List::stream)
              .toList();
      new Javac(project.ownRoots, classPath, release, "it does not compile as Java " + release)
          .compile(sources, classes);
      project.addClasses(classes);
    }
  }

  /** Compiles from sources and the game's API alone, and returns the sources that it took. */
  private static Set<String> compileAlone(Contents contents, int release, Path classes)
      throws IOException {
    Project project = contents.project();
    List<Path> sourcePath =
        Stream.concat(project.ownRoots.stream(), project.libraryJars.stream()).toList();
    return new Javac(sourcePath, project.gameApis, release, "it needs more than the game's API")
        .compile(contents.needs().sources(), classes);
  }

  private static String top(String path) {
    return path.substring(0, path.indexOf('/') + 1);
  }

  private static boolean passed(@Nullable CheckRound round) {
    return round == null || round.faults().isEmpty();
  }

  private static PackageReport report(
      Entry entry,
      Needs needs,
      @Nullable Path made,
      @Nullable Integer codeSize,
      @Nullable CheckRound round) {
    return new PackageReport(
        entry.name().full(),
        entry.version(),
        made == null ? null : made.toString(),
        passed(round),
        needs.classes.size(),
        codeSize,
        codeSize == null ? null : RumbleRules.weightClass(codeSize),
        round);
  }
}
