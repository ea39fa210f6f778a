package reprise.bench.tune;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import reprise.bench.arena.battle.Engine;
import reprise.bench.arena.battle.Robot;
import reprise.bench.arena.battle.ScratchFolder;
import reprise.bench.arena.challenge.Challenge;
import reprise.bench.arena.challenge.ChallengeRun;
import reprise.bench.arena.challenge.Faults;
import reprise.bench.arena.challenge.Seasons;
import reprise.bench.arena.compare.Comparison;
import reprise.bench.arena.robots.RepeatableJar;
import reprise.bench.arena.robots.RobotFolder;

/**
 * Scores a robot by one season of a challenge. Each trial is a build of its own, which no opponent
 * loads, and has a seed of its own. The check has yet another.
 */
public final class RobotBed extends TestBed implements AutoCloseable {
  private final ChallengeRun run;
  private final Challenge challenge;
  private final Robot robot;
  private final long checkSeed;
  private final ScratchFolder folder = new ScratchFolder(this::stopWriting);
  private final Path scratch = folder.path();

  /** Copies of the user's jars and folders, so that rebuilding a robot does not change the run. */
  private final Map<Path, Path> copies = new HashMap<>();

  private boolean closed;

  /** Finds the constants of one of the run's robots. */
  public RobotBed(ChallengeRun run, Robot robot, long seed) throws IOException {
    super(robot.className(), run.challenge().scoring().name(), codeOf(robot), true);
    this.run = run;
    this.robot = robot;
    challenge = run.challenge();
    checkSeed = new SplittableRandom(seed).nextLong() >>> 2;
    copyRobots();
  }

  private synchronized void copyRobots() throws IOException {
    requireOpen();
    for (Robot each : run.robots().values().stream().flatMap(RobotBed::withMembers).toList()) {
      Path source = each.source();
      Path copy =
          copies.computeIfAbsent(
              source, unused -> scratch.resolve(copies.size() + "-" + source.getFileName()));
      if (Files.isDirectory(source)) {
        if (Files.notExists(copy)) {
          RobotFolder.copyShared(source, copy);
        }
        RobotFolder.copyOwn(source, each.className(), copy);
      } else if (Files.notExists(copy)) {
        RobotFolder.copyFile(source, copy);
      }
    }
  }

  private static Code codeOf(Robot robot) throws IOException {
    List<String> roots = withMembers(robot).map(Robot::className).distinct().toList();
    // The engine never takes a package that starts so from a robot.
    return new Code(List.of(robot.source()), roots, path -> !path.startsWith("robocode"));
  }

  @Override
  String digest() throws IOException {
    List<Robot> all = run.robots().values().stream().map(each -> moved(each, copies)).toList();
    try (Engine engine = new Engine(run.installation(), all, run.notes())) {
      String battles = engine.fingerprint(all, challenge.setup());
      return DigestUtils.sha256Hex(battles + scoring + challenge.groups());
    }
  }

  @Override
  double score(Map<Constant, Double> values, int trial) throws IOException {
    return scores(fight(List.of(values), checkSeed + trial, 1).get(0))[0];
  }

  @Override
  Check check(Map<Constant, Double> values, int mostSeasons) throws IOException {
    List<Seasons> both = fight(List.of(Map.of(), values), checkSeed, mostSeasons);
    long exceptions = Faults.ofChallenger(both.get(1).all()).exceptions();
    return Check.of(scores(both.get(0)), scores(both.get(1)), exceptions);
  }

  @Override
  public void close() {
    folder.close();
  }

  private synchronized void stopWriting() {
    closed = true;
  }

  private synchronized void requireOpen() throws InterruptedIOException {
    if (closed) {
      throw new InterruptedIOException("interrupted");
    }
  }

  private double[] scores(Seasons seasons) {
    return seasons.scores(challenge.scoring(), challenge.groups());
  }

  private List<Seasons> fight(List<Map<Constant, Double>> builds, long seed, int seasons)
      throws IOException {
    Map<String, Robot> robots = new LinkedHashMap<>();
    for (Map<Constant, Double> values : builds) {
      // The brackets keep the name from being an opponent's.
      String build = "(build " + robots.size() + ")";
      Map<Path, Path> places = new HashMap<>(copies);
      places.put(robot.source(), scratch.resolve(build));
      build(code.with(values), moved(robot, copies).source(), scratch.resolve(build));
      robots.put(build, moved(robot, places));
    }
    List<String> names = List.copyOf(robots.keySet());
    run.robots().forEach((name, each) -> robots.put(name, moved(each, copies)));
    return new ChallengeRun(
            challenge, robots, run.installation(), run.saved(), run.jobs(), run.notes(), seed)
        .fight(names, seasons, soFar -> soFar.size() > 1 && Comparison.decides(challenge, soFar))
        .challengers();
  }

  /** Copies a folder or a jar, with other classes. Never while Ctrl-C removes the copies. */
  private synchronized void build(Map<String, byte[]> classes, Path source, Path build)
      throws IOException {
    requireOpen();
    Map<String, byte[]> files = new TreeMap<>();
    classes.forEach((name, bytes) -> files.put(Code.pathOf(name), bytes));
    if (Files.isDirectory(source)) {
      FileUtils.copyDirectory(source.toFile(), build.toFile());
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.write(build.resolve(file.getKey()), file.getValue());
      }
      return;
    }
    try (ZipFile jar = new ZipFile(source.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        files.putIfAbsent(entry.getName(), jar.getInputStream(entry).readAllBytes());
      }
    }
    Files.write(build, RepeatableJar.of(files));
  }

  private static Stream<Robot> withMembers(Robot robot) {
    return Stream.concat(Stream.of(robot), robot.members().values().stream());
  }

  private static Robot moved(Robot robot, Map<Path, Path> places) {
    Map<String, Robot> members = new LinkedHashMap<>();
    robot.members().forEach((name, member) -> members.put(name, moved(member, places)));
    Path source = places.getOrDefault(robot.source(), robot.source());
    return new Robot(robot.className(), robot.version(), source, members);
  }
}
